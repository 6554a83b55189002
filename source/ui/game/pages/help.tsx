import type {Board} from '../../../engine/index.ts';
import {BOLD, line, paragraph, stack, type Line} from '../../../layout/style/spans.ts';
import {explainRules, explainSpaces} from '../../../text/game/rules.ts';
import {padEnd} from '../../../text/width.ts';
import {Dialog} from '../../parts/dialog.tsx';
import {BACK, type Hint} from '../../parts/hints.ts';
import type {Controls, Page} from '../page.ts';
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

const MARKS: readonly Hint[] = [
	['A $750', "A's, and its rent, or without sets its price"],
	['-$30', 'What landing there costs'],
	['▲ ■', 'A house, and a hotel'],
	['mtg', 'Mortgaged'],
	['║A║', 'In jail. Visitors stand on the line below'],
	['+800', 'A change of cash since your last decision'],
	['Risk', 'That the next roll costs more than is left'],
	['Others', "What the others' turns did to your cash"],
	['★', 'In the lead, by what wins or else net worth'],
	['► ◄ ▼', 'The way round'],
];

function helpLines(board: Board, keys: readonly Hint[], width: number): Line[] {
	const table = (heading: string, rows: readonly Hint[]): Line[] => [
		line(heading, BOLD),
		...rows.map(([key, meaning]) => [{text: padEnd(` ${key}`, 12), bold: true}, {text: meaning}]),
	];
	const [opening, ...rules] = explainRules(board).map(text => paragraph(text, width));
	return stack([
		table('Keys', keys),
		table('On the board', MARKS),
		[line(`The rules of ${board.name}`, BOLD), ...opening],
		...rules,
		explainSpaces(board).flatMap(text => paragraph(text, width)),
	]);
}

export function helpPage(controls: Controls): Page {
	const {scene, layout, extension, back} = controls;
	const keys = extension?.helpKeys(KEYS, controls) ?? KEYS;
	return {
		overlay: (
			<Dialog title="Help" within={layout.main} widest={80} content={width => helpLines(scene.board, keys, width)} />
		),
		keys: {enter: back, '?': back},
		hints: [SCROLL, BACK],
	};
}
