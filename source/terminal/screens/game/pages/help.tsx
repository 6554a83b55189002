import {padEnd, wrap} from '../../../../base/width.ts';
import {isHotel, sellsBuildings, type Board} from '../../../../game/engine/index.ts';
import {explainRules, explainSpaces, mostHouses} from '../../../../view/sentences/rules.ts';
import {setsOf} from '../../../layout/marks.ts';
import {BOLD, DIM, paragraph, stack, type Line} from '../../../layout/style/spans.ts';
import {Dialog} from '../../parts/dialog.tsx';
import {BACK, type Hint} from '../../parts/hints.ts';
import type {Controls, PageMaker} from '../page.ts';
import {SCROLL} from './info-pages.tsx';

const KEYS: readonly Hint[] = [
	['↑ ↓ Enter', 'Choose from the menu'],
	['← →', 'Walk the board and read each deed'],
	['Esc', 'Go back, or open the game menu'],
	['m t', 'Manage your estate, or trade'],
	['h', "The expert's advice, and what it is worth"],
	['%', "Show everyone's chance to win"],
	['f', 'Have the expert play out the rest'],
	['b', 'Give a seat to a bot, or take it back'],
	['Space n', 'Pause the bots, or skip to your turn'],
	['u r', 'Undo and redo. The same dice come again'],
	['w', 'See who owns what, and its rent'],
	['p', 'Show rents or prices on the board'],
	['v', 'Switch between the ring and the grid'],
	['l', 'Read the whole log'],
	['o', 'Show the landing odds as a heat map'],
	['c', 'Chart the game so far'],
	['s', 'Change the speed'],
	['e', 'End the game by agreement'],
	['q', 'Quit. The game is always saved'],
];

/** The usual keys, without those for business that this board's rules do not have. */
function keysFor({rules}: Board): Hint[] {
	const business: Hint[] = [
		...(sellsBuildings(rules) ? [['m', 'Manage your estate'] as const] : []),
		...(rules.trades ? [['t', 'Trade'] as const] : []),
	];
	return KEYS.flatMap(hint => (hint[0] === 'm t' && business.length < 2 ? business : [hint]));
}

/** Only the marks that can appear on this board. */
function marksFor(board: Board): Hint[] {
	const {building, mortgages} = board.rules;
	const hasSets = setsOf(board).size > 0;
	const hasHotels = isHotel(board, mostHouses(board));
	const marks: Array<Hint | false> = [
		['A $750', `A's property, and its ${hasSets ? 'rent' : 'price'}`],
		['-$30', 'What landing there costs'],
		['~$17k', 'Rounded to fit. Without ~ it is exact'],
		building !== 'none' && (hasHotels ? ['▲ ■', 'A house, and a hotel'] : ['▲', 'A house']),
		mortgages && ['mtg', 'Mortgaged'],
		board.jail !== undefined && ['║A║', 'In jail. Visitors stand on the line below'],
		hasSets && ['A·B', "Under a set's colour: who owns each of its deeds. · is for sale"],
		['+800', 'A change of cash since your last decision'],
		['Risk', 'The chance that your next roll costs more than is left'],
		['Others', "What the others' turns did to your cash"],
		['★', 'In the lead, by what wins or else net worth'],
		['► ◄ ▼', 'The way round'],
	];
	return marks.filter(mark => mark !== false);
}

const KEY_WIDTH = 11;

function tableLines(rows: readonly Hint[], width: number): Line[] {
	return rows.flatMap(([key, meaning]) =>
		wrap(meaning, width - KEY_WIDTH).map((text, index) => [
			{text: padEnd(index === 0 ? key : '', KEY_WIDTH), ...BOLD},
			{text},
		]),
	);
}

function keyLines(controls: Controls, width: number): Line[] {
	const keys = keysFor(controls.scene.board);
	return tableLines(controls.extension?.helpKeys(keys, controls) ?? keys, width);
}

function ruleLines({scene}: Controls, width: number): Line[] {
	return explainRules(scene.board).flatMap(text =>
		wrap(text, width - 2).map((row, index) => [{text: index === 0 ? '• ' : '  ', ...DIM}, {text: row}]),
	);
}

function boardLines({scene}: Controls, width: number): Line[] {
	return stack([
		tableLines(marksFor(scene.board), width),
		explainSpaces(scene.board).flatMap(text => paragraph(text, width)),
	]);
}

/** Each fits the smallest window, for the built-in boards. */
const TOPICS = [
	{name: 'keys', linesOf: keyLines},
	{name: 'rules', linesOf: ruleLines},
	{name: 'board', linesOf: boardLines},
];

function topicPage(index: number): PageMaker {
	return controls => {
		const {layout, show, back} = controls;
		const [before, after] = [index + TOPICS.length - 1, index + 1].map(other => other % TOPICS.length);
		const turnTo = (other: number) => (): void => {
			back();
			show(topicPage(other));
		};

		const {name, linesOf} = TOPICS[index];
		return {
			overlay: (
				<Dialog
					key={name}
					title={`Help ${index + 1} of ${TOPICS.length}: the ${name}`}
					within={{...layout.whole, height: layout.whole.height - 1}}
					widest={80}
					content={width => linesOf(controls, width)}
				/>
			),
			overlaySize: 'large',
			keys: {left: turnTo(before), right: turnTo(after), enter: back, '?': back},
			hints: [['→', `the ${TOPICS[after].name}`], ['←', `the ${TOPICS[before].name}`], SCROLL, BACK],
		};
	};
}

export const helpPage = topicPage(0);
