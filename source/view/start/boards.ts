import {clean} from '../../base/clean.ts';
import {settle} from '../../base/errors.ts';
import {money} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import {questionOf} from '../../board/questions.ts';
import type {Board} from '../../game/engine/index.ts';
import {withRoomForSix, type BoardEntry, type Lobby, type OpenedBoard} from '../../table/lobby/lobby.ts';
import {underRulesOf} from '../../table/lobby/presets.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {describeGoal} from '../sentences/rules.ts';
import type {Form, FormPage} from './forms.ts';
import {questionForm, type BoardPicker} from './questions.ts';
import {titledBoards} from './ready-game.ts';

/** The first boards each have a digit for a key. */
const NUMBERED_BOARDS = 9;

const FILE_ADVICE =
	'Play on your own streets, campus or office. A list of names, one to a line, is enough. ' +
	'Spreadsheets (xlsx, CSV), .dat files, YAML and JSON work too.';

/** These come first, and are on the first menu. */
export const MAIN_BOARDS = ['seattle', 'istanbul', 'classic'];

/** The last board may have been a file from anywhere. */
export function boardsWith(lobby: Lobby, last: string | undefined): readonly BoardEntry[] {
	const isMain = ({id}: BoardEntry): number => Number(MAIN_BOARDS.includes(id));
	const known = lobby.boards().toSorted((a, b) => isMain(b) - isMain(a));
	if (last === undefined || known.some(({id}) => id === last)) return known;
	return [...known, {id: last, label: clean(last.split(/[/\\]/).at(-1) ?? ''), isFile: true}];
}

/** Asks about a file that was refused, if an answer could mend it. */
export function askOr(picker: BoardPicker, otherwise: (error: Error) => void): (error: Error) => void {
	return error => {
		const question = questionOf(error);
		return question ? picker.forms.open(questionForm(picker, question)) : otherwise(error);
	};
}

type BoardMenu = {
	readonly choices: readonly LiveChoice[];
	/** The page for a menu with these among its choices. It shows the board that is pointed at, or what is wrong with it. */
	readonly page: (title: string, cursor: string) => FormPage;
};

export function boardMenu(picker: BoardPicker, entries: readonly BoardEntry[]): BoardMenu {
	const {lobby} = picker.forms;
	const boards = titledBoards(lobby, entries);
	/** What came of opening each board so far: an offer, or why there is none. */
	const results = new Map<string, OpenedBoard | string | undefined>(boards.map(({id, opened}) => [id, opened]));
	const refuse = (id: string, error: Error): unknown =>
		results.set(id, `${questionOf(error) ? 'Press Enter to say what this file leaves open.\n' : ''}${error.message}`);
	const read = (id: string): Promise<void> =>
		settle(
			lobby.openBoard(id),
			opened => results.set(id, opened),
			error => refuse(id, error),
		);
	// A file is read again, since its author may have mended it meanwhile.
	const choose = (id: string): Promise<void> =>
		settle(
			lobby.openBoard(id),
			opened => picker.choose(opened),
			askOr(picker, error => refuse(id, error)),
		);
	const choices = boards.map(({id, label, opened}, index) => ({
		id,
		label,
		detail: opened && count(opened.board.spaces.length, 'space'),
		group: 'a board',
		key: index < NUMBERED_BOARDS ? `${index + 1}` : undefined,
		run: () => (opened ? picker.choose(opened) : choose(id)),
	}));
	const page: BoardMenu['page'] = (title, cursor) => {
		const shown = results.get(cursor);
		return {
			question: {title, facts: [], warning: typeof shown === 'string' ? shown : undefined},
			choices,
			usual: cursor,
			panel: typeof shown === 'object' ? {kind: 'form', preview: {board: shown.board, notes: shown.notes}} : undefined,
			load: results.has(cursor) && shown === undefined ? () => read(cursor) : undefined,
		};
	};

	return {choices, page};
}

function fileForm(picker: BoardPicker): Form {
	return () => {
		let warning: string | undefined;
		const open = (file: string): Promise<void> =>
			settle(
				picker.forms.lobby.openBoard(file),
				opened => picker.choose(opened),
				askOr(picker, ({message}) => (warning = message)),
			);
		return () => {
			const value = picker.typedFile ?? '';
			const field = {value, placeholder: 'my-streets.txt', wanted: 'a path, or drop a file here'};
			return {
				question: {title: 'Which file?', facts: [FILE_ADVICE], warning},
				panel: {kind: 'form', field, verb: 'open'},
				fields: {text: text => (picker.typedFile = String(text))},
				shortcuts: [{id: 'submit', label: 'Open', run: () => value.trim() !== '' && open(value.trim())}],
			};
		};
	};
}

/** The built-in boards and the player's own, and a way to any other file. `usual` is a board's id, or 'file'. */
export function allBoardsForm(picker: BoardPicker, usual: string): Form {
	const {lobby} = picker.forms;
	const file = {id: 'file', label: 'Open a file…', about: FILE_ADVICE, run: () => picker.forms.open(fileForm(picker))};
	return () => {
		const {choices, page} = boardMenu(picker, boardsWith(lobby, lobby.settings().board));
		return (cursor = usual) => ({...page('Choose a board', cursor), choices: [...choices, file]});
	};
}

type RulesOffer = {readonly id: string; readonly label: string; readonly board: Board; readonly shown?: OpenedBoard};

function rulesOffered(lobby: Lobby, opened: OpenedBoard): RulesOffer[] {
	const {edition, isList, suitedMeans, borrowsRules} = opened;
	// A list's board is so small that the first to go round buys the best of it, so the dice say who that is.
	const {first} = lobby.underFlags({...opened.board, rules: {...opened.board.rules, first: 'roll'}}).rules;
	const own = isList ? {...opened.board, rules: {...opened.board.rules, first}} : opened.board;
	const suited = {...own, rules: {...own.rules, ...suitedMeans}};
	const builtIn = borrowsRules ? lobby.boards() : [];
	// An edition has its model's rules, which need be offered only once.
	const rulesOf = ({opened: game}: BoardEntry): string => JSON.stringify(game?.board.rules);
	const lent = builtIn
		.filter(entry => builtIn.find(other => rulesOf(other) === rulesOf(entry)) === entry)
		.flatMap(({id, label, opened: game}) =>
			game ? [{id, label: `${label}'s rules`, board: underRulesOf(suited, game.board)}] : [],
		);
	return [
		...(edition ? [{id: 'edition', label: 'Classic with your names', board: edition.board, shown: edition}] : []),
		...(suitedMeans ? [{id: 'suited', label: 'Cash to suit the prices', board: suited}] : []),
		{id: 'own', label: 'The usual rules', board: own, shown: opened},
		...lent,
	];
}

function describeOffer(opened: OpenedBoard, {id, board}: RulesOffer): string {
	const means = ({rules}: Board): string =>
		`${money(board, rules.cash)} to start and a salary of ${money(board, rules.salary)}`;
	return id === 'suited'
		? `${means(opened.board)} do not suit these prices. Play with ${means(board)}.`
		: `${opened.edition ? 'A smaller board of your names alone. ' : ''}${describeGoal(board.rules)}. The starting cash and the salary ${opened.suitedMeans ? 'suit the prices' : "stay this board's own"}.`;
}

/** Asks only where there is a doubt: a sheet or a list has no way to state its own rules, and any board's cash may not suit its prices. */
export function whichRulesForm(lobby: Lobby, opened: OpenedBoard, choose: (board: Board) => void): Form | undefined {
	if (!opened.borrowsRules && !opened.suitedMeans) return undefined;
	return () => {
		const offers = rulesOffered(lobby, {...opened, board: withRoomForSix(opened)});
		return cursor => {
			const offer = offers.find(({id}) => id === cursor) ?? offers[0];
			const {shown} = offer;
			return {
				question: {title: 'Which rules?', facts: []},
				choices: offers.map(({id, label, board}) => ({
					id,
					label,
					detail: opened.edition && id !== 'edition' ? count(board.spaces.length, 'space') : undefined,
					run: () => choose(board),
				})),
				panel: {
					kind: 'form',
					preview: {board: (shown ?? offer).board, notes: shown?.notes},
					remarks: shown ? [] : [{text: describeOffer(opened, offer)}],
				},
			};
		};
	};
}
