import {isPerson, type Seat} from '../../../table/match/seat.ts';
import type {Person, RoomView} from '../../../table/room/room-view.ts';
import {tokenChip} from '../marks.ts';
import {DIM, line, spread, type Line} from '../style/spans.ts';

/** A seat, or someone who watches. */
export type RosterRow = {
	/** It stays the same while others come and go. */
	readonly id: string;
	/** The player number, which a watcher lacks. */
	readonly number?: number;
	readonly seat?: Seat;
	readonly person?: Person;
	readonly label: Line;
	readonly status: string;
};

type Company = Pick<RoomView, 'seats' | 'people' | 'you'>;

/** With a blank for each seat that is kept, so that everyone has their own number, colour and token. */
export function filledSeats(seats: RoomView['seats']): Seat[] {
	return seats.map(seat => seat ?? {name: ''});
}

export function takenSeats(seats: RoomView['seats']): Seat[] {
	return seats.filter(seat => seat !== undefined);
}

function statusOf(person: Person, you: Person | undefined): string {
	const notes = [
		person.id === you?.id && 'you',
		person.isHost && 'host',
		person.seats.length === 0 && (person.claims === undefined ? 'watching' : 'asks to come in'),
		!person.isPresent && 'away',
	];
	return notes.filter(Boolean).join(', ');
}

function emptySeatStatus(seat: Seat | undefined): string {
	if (!seat) return '';
	return isPerson(seat) ? 'free' : seat.bot ? `${seat.bot} bot` : 'program';
}

/** The seats in their order, and then the watchers. */
export function roster({seats, people, you}: Company): RosterRow[] {
	const table = {seats: filledSeats(seats)};
	const seated = seats.map((seat, index): RosterRow => {
		const number = index + 1;
		const person = people.find(one => one.seats.includes(number));
		return {
			id: seat ? `seat ${seat.name}` : `kept ${number}`,
			number,
			seat,
			person,
			label: seat ? [tokenChip(table, number), {text: ` ${seat.name}`}] : line(' ·  Kept for a guest', DIM),
			status: person && seat && isPerson(seat) ? statusOf(person, you) : emptySeatStatus(seat),
		};
	});
	const watching = people
		.filter(person => person.seats.length === 0)
		.map(person => ({
			id: `watcher ${person.id}`,
			person,
			label: line(`    ${person.name}`),
			status: statusOf(person, you),
		}));
	return [...seated, ...watching];
}

/** Where there are too many, the last line counts the rest. */
export function rosterLines(rows: readonly RosterRow[], width: number, height: number): Line[] {
	const lines = rows.map(({label, status}) => spread(label, line(status, DIM), width));
	if (lines.length <= height) return lines;
	return [...lines.slice(0, height - 1), line(`    and ${lines.length - height + 1} more`, DIM)];
}
