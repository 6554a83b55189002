import {clamp} from '../../base/numbers.ts';
import {ellipsize} from '../../base/width.ts';
import {count, groupDigits, percent} from '../../base/words.ts';
import {isHotel, type Board} from '../../game/engine/index.ts';
import {JAIL_POLICIES} from '../../game/odds/chain.ts';
import {landingOdds, paybacks, type Payback} from '../../game/odds/landing.ts';
import {ACCENT, GAIN} from '../../terminal/layout/style/palette.ts';
import {BOLD, DIM, line, lineWidth, paragraph, stack, type Line} from '../../terminal/layout/style/spans.ts';
import {bar, tabulate} from '../../terminal/layout/tabulate.ts';
import {SPEED_DIE_ODDS} from '../../view/sentences/speed-die.ts';
import {boardFor} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {readChoice} from '../flags/values.ts';
import {outputWidth, print, printDrawing, printNotes} from '../output.ts';

type Row = {readonly name: string; readonly landing: number; readonly payback?: readonly Payback[]};

const WIDEST_NAME = 24;
const LONGEST_BAR = 30;

function chart(board: Board, rows: readonly Row[], width: number): Line[] {
	const levels = Math.max(0, ...rows.map(({payback = []}) => payback.length));
	const headings = Array.from({length: levels}, (_, houses) =>
		houses === 0 ? 'Payback' : isHotel(board, houses) ? 'Hotel' : `${houses}▲`,
	);
	const quickest = headings.map((_, houses) =>
		Math.min(...rows.map(({payback}) => payback?.[houses]?.rolls ?? Infinity)),
	);
	const most = Math.max(...rows.map(({landing}) => landing));
	const table = (barWidth: number): Line[] =>
		tabulate(
			[
				['#', 'Space', 'Landing', '', ...headings].map(heading => line(heading, DIM)),
				...rows.map(({name, landing, payback = []}, space) => [
					`${space}`,
					ellipsize(name, WIDEST_NAME),
					percent(landing, 2),
					line(bar(landing / most, barWidth), ACCENT),
					...payback.map(({rolls, houses}) =>
						line(
							Number.isFinite(rolls) ? groupDigits(Math.round(rolls)) : 'never',
							rolls === quickest[houses] ? {...GAIN, bold: true} : {},
						),
					),
				]),
			],
			['right', 'left', 'right', 'left', ...headings.map(() => 'right' as const)],
		);
	const room = width - lineWidth(table(0)[0]);
	const legend =
		'Landing is the long-run share of rolls that end on a space. ' +
		`Payback is how many opponents' rolls it takes for the rent to repay the deed${levels > 1 ? ', bare and then with each number of houses (▲)' : ''}.`;
	return stack([
		[line(`${board.name}: ${count(rows.length, 'space')}`, BOLD)],
		table(clamp(room, 4, LONGEST_BAR)),
		paragraph(legend, width, DIM),
		board.rules.speedDie ? paragraph(SPEED_DIE_ODDS, width, DIM) : [],
	]);
}

export async function analyze({operand = '', flags}: Call): Promise<void> {
	const policy = readChoice('jail', flags.jail ?? 'short', JAIL_POLICIES);
	const {board, notes} = await boardFor(operand, flags);
	printNotes(notes);
	const rows = landingOdds(board, policy).map((landing, space): Row => {
		const {name, deed} = board.spaces[space];
		return {name, landing, payback: deed && paybacks(board, space, landing)};
	});
	const assumes = board.rules.speedDie ? SPEED_DIE_ODDS : undefined;
	if (flags.json) print(JSON.stringify({board: board.name, assumes, spaces: rows}));
	else printDrawing(chart(board, rows, outputWidth()), flags);
}
