import {toDocument} from '../../board/document.ts';
import {createState, type State} from '../../game/engine/index.ts';
import type {Change, Match} from '../match/match.ts';
import {SAVE_FORMAT, SAVE_KIND, storeChanges} from './format.ts';

/** Every line after the header ends with these, so that a list of saves needs only a file's last line. */
function toLine(fields: object, {round, prompt}: State): string {
	return `${JSON.stringify({...fields, round, over: prompt.kind === 'over'})}\n`;
}

function stepLine({board, seats, steps}: Match, index: number): string {
	const {state, ...step} = steps[index];
	const before = index > 0 ? steps[index - 1].state : createState(board, seats.length);
	return toLine({step: index, ...step, state: storeChanges(before, state)}, state);
}

export function lineFor(match: Match, change: Exclude<Change, 'pace' | 'burst'>): string {
	const {cursor} = match;
	if (change === 'step') return stepLine(match, cursor);
	const {seats, hosting} = match;
	return toLine({cursor: {cursor}, seats: {seats}, hosting: {hosting}}[change], match.state);
}

/** A whole save of the match as it stands. */
export function allLines(match: Match): string[] {
	const {board, seats, seed, hosting, steps, cursor} = match;
	const header = {
		kind: SAVE_KIND,
		format: SAVE_FORMAT,
		seats,
		fate: {seed: seed.number, dice: seed.dice, key: seed.key},
		hosting,
		board: toDocument(board),
	};
	const undone = cursor < steps.length - 1 ? [lineFor(match, 'cursor')] : [];
	return [`${JSON.stringify(header)}\n`, ...steps.map((_, index) => stepLine(match, index)), ...undone];
}
