import type {Lobby} from '../../../table/lobby/lobby.ts';
import type {ReadyGame} from '../../../table/lobby/ready-game.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {describeLength, type UsualLength} from '../../../view/sentences/lengths.ts';
import {describeRules} from '../../../view/start/game-summary.ts';
import type {Size} from '../../layout/geometry.ts';
import {tokenChip} from '../../layout/marks.ts';
import {previewOver} from '../../layout/miniature.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BLANK, DIM, lineWidth, paragraph, stack, type Line} from '../../layout/style/spans.ts';

/** The players side by side, on as many rows as they need. */
function seatLines(seats: readonly Seat[], width: number): Line[] {
	const rows: Line[] = [];
	for (const [index, {name, bot}] of seats.entries()) {
		const seat = [
			tokenChip({seats}, index + 1),
			{text: ` ${name}`, bold: true},
			{text: bot ? ` ${bot} bot` : '', ...DIM},
		];
		const joined = [...(rows.at(-1) ?? BLANK), {text: '   '}, ...seat];
		if (rows.length > 0 && lineWidth(joined) <= width) rows[rows.length - 1] = joined;
		else rows.push(seat);
	}

	return rows;
}

/** It keeps its row while the simulator works, so that nothing jumps when the figure comes. */
export function lengthLines(length: UsualLength | undefined, width: number): Line[] {
	return length ? paragraph(describeLength(length), width, ACCENT) : [BLANK];
}

/** Exactly what will be played: the board, who plays, by which rules and for about how long. */
export function gameSummary(lobby: Lobby, game: ReadyGame, length: UsualLength | undefined, room: Size): Line[] {
	const rules = [...paragraph(describeRules(lobby, game), room.width), ...lengthLines(length, room.width)];
	return previewOver(game.board, room, stack([seatLines(game.seats, room.width), rules]));
}
