import {isHotel, sellsBuildings, type Board} from '../../../game/engine/index.ts';
import type {TextPanel} from '../../pages/game-panels.ts';
import {CHAT_KEY} from '../../room/chat.ts';
import {explainRules, explainSpaces, mostHouses} from '../../sentences/rules.ts';
import {hasSets} from '../../sentences/spaces.ts';
import type {GameContext, GamePage} from '../context.ts';
import {closingKeys, turningKeys} from './reading.ts';

type Term = readonly [term: string, meaning: string];

/** The keys that this board's rules have, and at a hosted table only those that this person has. */
function keysFor({scene, viewpoint, sitting, isBrowser, usualView, quitsTo}: GameContext): Term[] {
	const {rules} = scene.board;
	const [hasEstate, isAlone] = [sellsBuildings(rules), sitting === undefined];
	const [hasAdvice, runsPace] = [isAlone || viewpoint.allowsAdvice, isAlone || viewpoint.may('pace')];
	const isAnyTime = rules.business === 'anyTime';
	const leaving = sitting?.reopen ? 'Close the table. The game is saved' : 'Leave the table. Your seat is kept';
	const keys: Array<Term | false> = [
		['↑ ↓ Enter', 'Choose from the menu'],
		['← →', 'Walk the board and read each deed'],
		['Esc', 'Go back, or open the game menu'],
		!isAlone && [CHAT_KEY, 'Chat, and read what has been said'],
		!isAlone && !isBrowser && ['Tab', 'See who is here, the links, and muting'],
		hasEstate && rules.trades && ['m t', `Manage your estate or trade${isAnyTime && !isAlone ? ', on any turn' : ''}`],
		hasEstate && !rules.trades && ['m', 'Manage your estate'],
		!hasEstate && rules.trades && ['t', 'Trade'],
		isAnyTime && isAlone && ['d', "Do business on another player's turn"],
		hasAdvice && ['h', "The expert's advice, and what it is worth"],
		hasAdvice && ['%', "Show everyone's chance to win"],
		isAlone && ['f', 'Have the expert play out the rest'],
		(isAlone || viewpoint.may('seat')) && ['b', 'Give a seat to a bot, or take it back'],
		isAlone ? ['Space n', 'Pause the bots, or skip to your turn'] : runsPace && ['Space', 'Pause the bots'],
		isAlone
			? ['u r', 'Undo and redo. The same dice come again']
			: rules.undo && viewpoint.may('undo') && ['u r', 'Ask everyone to undo or redo'],
		['w l c', 'See who owns what, the whole log, or a chart of the game'],
		['p o', 'Show prices or the odds of landing on the board'],
		usualView !== undefined && ['v', 'Switch between the ring and the grid'],
		runsPace && ['s', 'Change the speed'],
		isAlone
			? ['e', 'End the game by agreement']
			: scene.state.prompt.kind !== 'over' && viewpoint.may('stop') && ['e', 'Ask everyone to end the game'],
		['q', quitsTo ? `Go back to the ${quitsTo}` : isAlone ? 'Quit. The game is always saved' : leaving],
	];
	return keys.filter(key => key !== false);
}

/** Only the marks that can appear on this board. */
function marksFor(board: Board): Term[] {
	const {building, mortgages} = board.rules;
	const hasHotels = isHotel(board, mostHouses(board));
	const marks: Array<Term | false> = [
		[hasSets(board) ? 'A $750' : 'A -$75', "A's property, and its rent"],
		['-$30', 'What landing there costs'],
		['~$17k', 'Rounded to fit. Without ~ it is exact'],
		building !== 'none' && (hasHotels ? ['▲ ■', 'A house, and a hotel'] : ['▲', 'A house']),
		mortgages && ['mtg', 'Mortgaged'],
		board.jail !== undefined && ['║A║', 'In jail. Visitors stand on the line below'],
		hasSets(board) && ['A·B', "Under a set's colour: who owns each of its deeds. · is for sale"],
		building === 'sets' && ['212', "On a set's colour: how many houses stand on each of its deeds"],
		['+800', 'A change of cash since your last decision'],
		['Risk', 'The chance that your next roll costs more than is left'],
		['Others', "What the others' turns did to your cash"],
		['★', 'In the lead, by what wins or else net worth'],
		['► ◄ ▼', 'The way round'],
	];
	return marks.filter(mark => mark !== false);
}

const PAGE_MARKS: Term[] = [
	['A token', 'The owner of a property. The figure is then its rent, and otherwise its price'],
	['Dots, a bar', 'Houses, and a hotel'],
	['Stripes', 'Mortgaged'],
	['★', 'In the lead, by what wins or else net worth'],
	['A tap', 'Shows the deed of any space'],
];

/** Each fits the smallest window, for the built-in boards. */
const TOPICS: ReadonlyArray<readonly [name: string, textOf: (context: GameContext) => Omit<TextPanel, 'kind'>]> = [
	['the keys', context => ({terms: keysFor(context)})],
	['the rules', ({scene}) => ({points: explainRules(scene.board)})],
	[
		'the board',
		({scene, isBrowser}) => ({
			terms: isBrowser ? PAGE_MARKS : marksFor(scene.board),
			paragraphs: explainSpaces(scene.board),
		}),
	],
];

export function helpPage(index: number): GamePage {
	const [name, textOf] = TOPICS[index];
	const [before, after] = [index + TOPICS.length - 1, index + 1].map(other => other % TOPICS.length);
	return context => ({
		panel: {kind: 'text', title: `Help ${index + 1} of ${TOPICS.length}: ${name}`, ...textOf(context)},
		shortcuts: [...turningKeys(context, by => helpPage(by < 0 ? before : after)), ...closingKeys(context, '?')],
		tips: [
			[TOPICS[after][0], 'right'],
			[TOPICS[before][0], 'left'],
		],
	});
}
