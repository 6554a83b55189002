import type {Board} from '../../../game/engine/index.ts';
import {describeOccupant} from '../../../table/lobby/seating.ts';
import type {Seat} from '../../../table/match/seat.ts';
import type {BoardPreview, FormPanel, FormRemark} from '../../../view/pages/form-panels.ts';
import type {Size} from '../../layout/geometry.ts';
import {ladderLines} from '../../layout/ladder.ts';
import {tokenChip} from '../../layout/marks.ts';
import {preview, previewOver} from '../../layout/miniature.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BOLD, DIM, flow, line, paragraph, stack, type Line} from '../../layout/style/spans.ts';
import {MORE_IN_CHECK} from './form-layout.tsx';

export function remarkLines(remarks: readonly FormRemark[] | undefined, width: number): Line[] {
	return (remarks ?? []).flatMap(({text, tone}) =>
		tone === 'heading' ? [line(text, BOLD)] : paragraph(text, width, tone && {quiet: DIM, notice: ACCENT}[tone]),
	);
}

/** The players side by side, on as many rows as they need. */
function seatLines(board: Board, seats: readonly Seat[], width: number): Line[] {
	const entries = seats.map((seat, index) => [
		tokenChip({board, seats}, index + 1),
		{text: ` ${seat.name}`, bold: true},
		{text: seat.bot ? ` ${describeOccupant(seat)}` : '', ...DIM},
	]);
	return flow(entries, 3, width);
}

/** The notes leave most of the room to the board. */
function noteLines(notes: readonly string[], room: Size): Line[] {
	const rows = Math.floor(room.height / 3);
	const paragraphs = notes.map(note => paragraph(note, room.width, ACCENT));
	if (paragraphs.flat().length <= rows) return paragraphs.flat();
	const whole = paragraphs.filter((_, index) => index === 0 || paragraphs.slice(0, index + 1).flat().length < rows);
	return [...whole.flat().slice(0, rows - 1), MORE_IN_CHECK];
}

function previewLines({board, notes = [], seats}: BoardPreview, room: Size, remarks: readonly Line[]): Line[] {
	if (seats) return previewOver(board, room, stack([seatLines(board, seats, room.width), remarks]));
	return preview(board, room, [...noteLines(notes, room), ...remarks]);
}

/** What stands beside a form: its board and its remarks, in the room that the words under them leave. */
export function asideLines(panel: FormPanel, words: readonly Line[], room: Size): Line[] {
	const remarks = remarkLines(panel.remarks, room.width);
	const height = room.height - (words.length > 0 ? words.length + 1 : 0);
	if (panel.ladder)
		return stack([ladderLines(panel.ladder, {...room, height: height - remarks.length - 1}), remarks, words]);
	return stack([panel.preview ? previewLines(panel.preview, {...room, height}, remarks) : remarks, words]);
}
