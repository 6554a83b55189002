import {memoize} from '../../base/memoize.ts';
import {describeOccupant} from '../../table/lobby/seating.ts';
import {isPerson, type Seat} from '../../table/match/seat.ts';
import type {Person, RoomView} from '../../table/room/room-view.ts';
import type {Choice} from '../pages/page.ts';

/** A seat, or someone who watches. */
export type RosterRow = {
	/** Its id stays the same while others come and go. A watcher's `player` is 0. */
	readonly entry: Choice & {readonly player: number};
	readonly seat?: Seat;
	readonly person?: Person;
};

/** With a blank for each seat that is kept, so that everyone has their own number, colour and token. */
export function filledSeats(seats: RoomView['seats']): Seat[] {
	return seats.map(seat => seat ?? {name: ''});
}

export function takenSeats(seats: RoomView['seats']): Seat[] {
	return seats.filter(seat => seat !== undefined);
}

export function holderOf({people}: RoomView, player: number): Person | undefined {
	return people.find(({seats}) => seats.includes(player));
}

/** During a game it also says who is here, stood in for or muted. */
export function describePresence(person: Person, {you}: RoomView, isPlaying: boolean): string {
	const isWatching = person.seats.length === 0;
	const notes = [
		person.id === you?.id && 'you',
		person.isHost && 'host',
		isWatching && (person.claims === undefined ? 'watching' : 'asks to come in'),
		!person.isPresent && 'away',
		...(isPlaying
			? [!isWatching && person.isPresent && 'here', person.hasStandIn && 'a bot stands in', person.isMuted && 'muted']
			: []),
	];
	return notes.filter(Boolean).join(', ');
}

export function watcherRows(room: RoomView, isPlaying: boolean): RosterRow[] {
	return room.people
		.filter(person => person.seats.length === 0)
		.map(person => ({
			entry: {
				id: `watcher ${person.id}`,
				label: person.name,
				detail: describePresence(person, room, isPlaying),
				player: 0,
			},
			person,
		}));
}

/** The waiting room's seats in their order, and then its watchers. */
export const roster = memoize((room: RoomView): RosterRow[] => {
	const seated = room.seats.map((seat, index): RosterRow => {
		const player = index + 1;
		const person = holderOf(room, player);
		if (!seat) return {entry: {id: `kept ${player}`, label: 'Kept for a guest', player}, person};
		const status = person ? describePresence(person, room, false) : 'free';
		const detail = isPerson(seat) ? status : describeOccupant(seat);
		// A bot's name changes with its rung, so it goes by its place among the bots.
		const id = seat.bot ? `bot ${room.seats.slice(0, index).filter(other => other?.bot).length}` : `seat ${seat.name}`;
		return {entry: {id, label: seat.name, detail, player}, seat, person};
	});
	return [...seated, ...watcherRows(room, false)];
});
