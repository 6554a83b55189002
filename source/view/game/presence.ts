import {playersOf} from '../../game/engine/index.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {RoomView} from '../../table/room/room-view.ts';
import type {Presence} from '../sentences/standing.ts';
import type {Scene} from './playback.ts';

// What a game's pages show of the room that it is played in.

/** Whose view it is, and who is missing. Of several seats, it is that of the one that is asked, or else the next to move. */
export function presenceIn({you, people}: RoomView, {state, seats}: Pick<Scene, 'state' | 'seats'>): Presence {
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

/** All of the room that the game's pages show. Chat, and a watcher's coming or going, do not change it. */
export function shownOf({you, people, proposal}: RoomView): string {
	return JSON.stringify([you, people.filter(({seats}) => seats.length > 0), proposal]);
}
