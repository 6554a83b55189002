import {padEnd} from '../../base/width.ts';
import type {LadderChart} from '../../view/pages/form-panels.ts';
import type {Size} from './geometry.ts';
import {ACCENT, GAIN} from './style/palette.ts';
import {BLANK, BOLD, DIM, line, spread, type Line} from './style/spans.ts';

const HEADING_ROWS = 2;
const NAME_WIDTH = 8;
const WIDEST = 56;

type Rung = LadderChart['rungs'][number];

function rungLine({name, rating, games, wins, isNext, isPointed}: Rung, width: number): Line {
	const tread = isNext
		? [...line('├─', ACCENT), ...line('you', {...BOLD, ...ACCENT}), ...line('─┤', ACCENT)]
		: line('├─────┤', ACCENT);
	const label = [
		...tread,
		...line(` ${padEnd(name, NAME_WIDTH)}`, isPointed ? {...BOLD, ...ACCENT} : BOLD),
		...line(String(rating).padStart(4), DIM),
		...line(isNext ? '  ◄ next' : '', ACCENT),
	];
	const score = wins > 0 ? line(`★ won ${wins} of ${games}`, GAIN) : line(games > 0 ? `won 0 of ${games}` : '', DIM);
	return spread(label, score, width);
}

/** The rating over the eight rungs. Each has its style under it, if there is room. */
export function ladderLines({heading, score, rungs}: LadderChart, room: Size): Line[] {
	const width = Math.min(room.width, WIDEST);
	const hasStyles = room.height >= HEADING_ROWS + 2 * rungs.length;
	return [
		spread(line(heading, BOLD), line(score, DIM), width),
		BLANK,
		...rungs.flatMap(rung => [
			rungLine(rung, width),
			...(hasStyles ? [[...line('│     │', ACCENT), ...line(` ${rung.style}`, rung.isPointed ? undefined : DIM)]] : []),
		]),
	];
}
