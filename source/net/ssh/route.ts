import type {Reception, Route} from '../reception.ts';

export function sshRoute(_reception: Reception, _hostKeyFile: string): Route {
	return {take: ({socket}) => void socket.destroy()};
}
