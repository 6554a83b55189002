import type {Reception, Route} from '../reception.ts';

export function browserRoute(_reception: Reception): Route {
	return {take: ({socket}) => void socket.destroy()};
}
