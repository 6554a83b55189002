import {spaces, wrap} from '../../../base/width.ts';
import type {ChatLine, LatestChat} from '../../../view/room/chat.ts';
import type {Size} from '../geometry.ts';
import {ACCENT, playerStyle} from '../style/palette.ts';
import {clip, DIM, line, paragraph, type Line} from '../style/spans.ts';

/** Later rows are set in, so that nobody can make their words look like someone else's message. */
const INDENT = 2;

/** A speaker's name has the colour of their seat, the room's own news is dim, and a notice stands out. */
function messageLines({name, text, notice, player}: ChatLine, width: number): Line[] {
	const lead = name === undefined ? '' : `${name}:`;
	const style = notice ? ACCENT : name === undefined ? DIM : undefined;
	let leadLeft = lead.length;
	return wrap(`${lead} ${text}`.trim(), Math.max(1, width - INDENT)).map((row, index): Line => {
		const spoken = row.slice(0, Math.max(0, leadLeft));
		leadLeft -= row.length + 1;
		return [
			{text: spaces(index > 0 ? INDENT : 0)},
			{text: spoken, bold: true, ...(player !== undefined && playerStyle(player))},
			...line(row.slice(spoken.length), style),
		];
	});
}

/** The last rows of the chat that fit. With a height of `Infinity`, all of it. */
export function chatLines(chat: readonly ChatLine[], {width, height}: Size): Line[] {
	if (height < 1) return [];
	return chat
		.slice(-height)
		.flatMap(message => messageLines(message, width))
		.slice(-height);
}

/** The newest messages that fit whole. If not even the last does, its start is shown, which says who spoke. */
function latestLines(messages: readonly ChatLine[], width: number, rows: number): Line[] {
	const lines: Line[] = [];
	for (const message of messages.toReversed()) {
		const block = messageLines(message, width);
		if (lines.length === 0 && block.length > rows)
			return block.slice(0, rows).map((row, index) => (index === rows - 1 ? clip([...row, ...line('…')], width) : row));
		if (lines.length + block.length > rows) break;
		lines.unshift(...block);
	}

	return lines;
}

/** What stands under the log in this round. */
export function latestChatLines({lines, awaited}: LatestChat, round: number, {width, height}: Size): Line[] {
	const pinned = awaited === undefined ? [] : paragraph(awaited, width, ACCENT).slice(0, height);
	const recent = lines.filter(({lastRound}) => round <= lastRound);
	return [...latestLines(recent, width, height - pinned.length), ...pinned];
}
