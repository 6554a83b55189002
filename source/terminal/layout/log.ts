import {sumBy} from '../../base/numbers.ts';
import {ellipsize, wrap} from '../../base/width.ts';
import {BANK} from '../../game/engine/index.ts';
import type {Sentence} from '../../view/sentences/events.ts';
import {playerStyle} from './style/palette.ts';
import {BOLD, DIM, line, type Line} from './style/spans.ts';

function sentenceLines({player, text}: Pick<Sentence, 'player' | 'text'>, width: number, isOld: boolean): Line[] {
	const style = isOld ? DIM : player === BANK ? BOLD : {};
	return wrap(text, width - 2).map((row, index) => [
		{text: index > 0 ? '  ' : '• ', ...playerStyle(player)},
		...line(row, style),
	]);
}

export function logLines(entries: ReadonlyArray<Pick<Sentence, 'player' | 'text'>>, width: number): Line[] {
	const lines = entries.flatMap(entry => sentenceLines(entry, width, false));
	return lines.length > 0 ? lines : [line('Nothing has happened yet.', DIM)];
}

/** A sentence that is too long first loses what follows its clause, such as a bot's reason. */
function shortenedLines(sentence: Sentence, width: number, rows: number): Line[] {
	const gist = sentenceLines({...sentence, text: `${sentence.clause}.`}, width, false);
	if (gist.length <= rows) return gist;
	const text = ellipsize(sentence.clause, rows * (width - 2) - (rows - 1) * 12);
	return sentenceLines({...sentence, text}, width, false).slice(0, rows);
}

/** Rows of the log, and the sentences that they tell. */
type Passage = {readonly lines: Line[]; readonly told: readonly Sentence[]};

/** Run together, a step with too many rows may still fit. If not, its last sentence is the one to have. */
function squeezed(sentences: readonly Sentence[], width: number, rows: number): Passage | undefined {
	const together = sentenceLines({...sentences[0], text: sentences.map(({text}) => text).join(' ')}, width, false);
	if (together.length <= rows) return {lines: together, told: sentences};
	const last = sentences[sentences.length - 1];
	const isTooLong = sentenceLines(last, width, false).length > rows;
	return isTooLong ? {lines: shortenedLines(last, width, rows), told: [last]} : undefined;
}

/**
 * The last rows of the log, from its steps with the newest first. Only as many steps are read as can be shown,
 * so a long game costs no more than a short one. Steps older than the first `fresh` ones are dimmed.
 */
export function endOfLog(steps: Iterable<readonly Sentence[]>, width: number, rows: number, fresh: number): Passage {
	const shown: Passage[] = [];
	const whole = (): Passage => ({
		lines: shown.toReversed().flatMap(({lines}) => lines),
		told: shown.flatMap(({told}) => told),
	});
	let [room, age] = [rows, 0];
	for (const sentences of steps) {
		if (sentences.length === 0) continue;
		const passages = sentences.map(sentence => ({
			lines: sentenceLines(sentence, width, age >= fresh),
			told: [sentence],
		}));
		const isCrowded = age++ === 0 && sumBy(passages, ({lines}) => lines.length) > rows;
		const only = isCrowded ? squeezed(sentences, width, rows) : undefined;
		for (const passage of only ? [only] : passages.toReversed()) {
			// The tail of a sentence whose start has scrolled away says nothing.
			if (passage.lines.length > room) return whole();
			shown.push(passage);
			room -= passage.lines.length;
		}

		if (room === 0) break;
	}

	return whole();
}
