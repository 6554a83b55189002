import {spaces, wrap} from '../../../base/width.ts';
import type {Message, Person, RoomView} from '../../../table/room/room-view.ts';
import type {Size} from '../geometry.ts';
import {ACCENT, playerStyle} from '../style/palette.ts';
import {DIM, line, type Line} from '../style/spans.ts';

/** Later rows are set in, so that nobody can make their words look like someone else's message. */
const INDENT = 2;

/** A speaker's name has the colour of their seat, the room's own news is dim, and a notice stands out. */
export function messageLines({name, text, notice}: Message, people: readonly Person[], width: number): Line[] {
	const lead = name === undefined ? '' : `${name}:`;
	const seat = people.find(person => person.name === name)?.seats.at(0);
	const style = notice ? ACCENT : name === undefined ? DIM : undefined;
	let leadLeft = lead.length;
	return wrap(`${lead} ${text}`.trim(), Math.max(1, width - INDENT)).map((row, index): Line => {
		const spoken = row.slice(0, Math.max(0, leadLeft));
		leadLeft -= row.length + 1;
		return [
			{text: spaces(index > 0 ? INDENT : 0)},
			{text: spoken, bold: true, ...(seat !== undefined && playerStyle(seat))},
			...line(row.slice(spoken.length), style),
		];
	});
}

/** The last rows of the chat that fit. With a height of `Infinity`, all of it. */
export function chatLines({chat, people}: Pick<RoomView, 'chat' | 'people'>, {width, height}: Size): Line[] {
	if (height < 1) return [];
	return chat
		.slice(-height)
		.flatMap(message => messageLines(message, people, width))
		.slice(-height);
}
