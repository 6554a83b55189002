import {playersOf} from '../../../../game/engine/index.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import type {RoomView} from '../../../../table/room/room-view.ts';
import type {Presence} from '../../../layout/status.ts';
import type {Scene} from '../../game/playback.ts';

/** Whose screen it is, and who is missing. Of several seats, the screen is that of the one that is asked, or else the next to move. */
export function companyIn({you, people}: RoomView, {state, seats}: Scene): Presence {
	const byPeople = playersOf(state).filter(player => isPerson(seats[player - 1]));
	const held = byPeople.filter(player => you?.seats.includes(player));
	const playing = held.filter(player => state.out[player] === 0);
	const absences = byPeople.flatMap((player): Array<[number, 'away' | 'stand-in']> => {
		const holder = people.find(person => person.seats.includes(player));
		if (holder?.hasStandIn) return [[player, 'stand-in']];
		return holder?.isPresent ? [] : [[player, 'away']];
	});
	return {
		you: playing.find(player => player >= state.prompt.player) ?? playing.at(0) ?? held.at(0),
		absences: Object.fromEntries(absences),
	};
}
