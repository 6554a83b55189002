import {BANK} from '../engine/index.ts';
import type {Sentence} from '../text/game/events.ts';
import {ellipsize, wrap} from '../text/width.ts';
import {playerStyle} from './style/palette.ts';
import {BOLD, DIM, line, type Line} from './style/spans.ts';

function sentenceLines({player, text}: Sentence, width: number, isOld: boolean): Line[] {
	const style = isOld ? DIM : player === BANK ? BOLD : {};
	return wrap(text, width - 2).map((row, index) => [
		{text: index > 0 ? '  ' : '• ', ...playerStyle(player)},
		...line(row, style),
	]);
}

/** A sentence that is too long first loses what follows its colon, such as a bot's reason. */
function shortenedLines(sentence: Sentence, width: number, rows: number): Line[] {
	const gist = sentenceLines({...sentence, text: sentence.text.replace(/: .*/, '.')}, width, false);
	if (gist.length <= rows) return gist;
	const text = ellipsize(sentence.text, rows * (width - 2) - (rows - 1) * 12);
	return sentenceLines({...sentence, text}, width, false).slice(0, rows);
}

/**
 * The last rows of the log, from its steps with the newest first. Only as many steps are read as can be shown,
 * so a long game costs no more than a short one. Steps older than the first `fresh` ones are dimmed.
 */
export function logLines(steps: Iterable<readonly Sentence[]>, width: number, rows: number, fresh: number): Line[] {
	const blocks: Line[][] = [];
	let total = 0;
	for (const sentences of steps) {
		if (total >= rows) break;
		if (sentences.length === 0) continue;
		let block = sentences.flatMap(sentence => sentenceLines(sentence, width, blocks.length >= fresh));
		if (blocks.length === 0 && block.length > rows) {
			// Run together, the newest step may still fit. If not, its last sentence is the one to have.
			const together = sentenceLines({...sentences[0], text: sentences.map(({text}) => text).join(' ')}, width, false);
			const last = sentences[sentences.length - 1];
			if (together.length <= rows) block = together;
			else if (sentenceLines(last, width, false).length > rows) block = shortenedLines(last, width, rows);
		}

		blocks.push(block);
		total += block.length;
	}

	// The tail of a sentence whose start has scrolled away says nothing.
	const shown = blocks.reverse().flat().slice(-rows);
	const first = Math.max(
		0,
		shown.findIndex(([mark]) => mark.text.trim() !== ''),
	);
	return shown.slice(first);
}
