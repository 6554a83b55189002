import path from 'node:path';
import {clean, markControls} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {briefMoney} from '../../base/money.ts';
import {BUILT_IN} from '../../board/built-in.ts';
import {createState, houseLimit} from '../../game/engine/index.ts';
import {printedBoard} from '../../terminal/layout/board/printed-board.ts';
import {BOLD, DIM, line, paragraph, stack} from '../../terminal/layout/style/spans.ts';
import {tabulate} from '../../terminal/layout/tabulate.ts';
import {explainRules, summarizeRules} from '../../view/sentences/rules.ts';
import {describeEffects} from '../../view/sentences/spaces.ts';
import {boardFor, findBoard, ownBoardFiles} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {commandLine, userFolders} from '../launch.ts';
import {outputColors, outputWidth, printDrawing, printNotes} from '../output.ts';

const RENT_BASES = {houses: '', owned: 'by the number owned', dice: 'times the dice'};

export async function show({operand = '', flags}: Call): Promise<void> {
	const {board, notes} = await boardFor(operand, flags);
	printNotes(notes);
	const width = outputWidth();
	const seats = Array.from({length: board.rules.maxPlayers}, () => ({name: ''}));
	const rows = board.spaces.map(({name, deed}, space) => {
		if (!deed) return [`${space}`, name, '', describeEffects(board, space)];
		const {price, rents, rentBy, housePrice, group} = deed;
		const limit = houseLimit(board, space);
		const terms = `Rent ${rents
			.slice(0, rentBy === 'houses' ? limit + 1 : undefined)
			.map(rent => briefMoney(board, rent))
			.join(' / ')}`;
		return [
			`${space}`,
			name,
			briefMoney(board, price),
			[terms, RENT_BASES[rentBy], limit > 0 && `houses ${briefMoney(board, housePrice)}`, group]
				.filter(Boolean)
				.join(', '),
		];
	});
	const lines = stack([
		[
			line(board.name, BOLD),
			...(board.description ? paragraph(board.description, width) : []),
			line(summarizeRules(board), DIM),
		],
		printedBoard({board, seats, state: createState(board, 0)}, width, outputColors()),
		tabulate(rows, ['right', 'left', 'right', 'left']),
		...explainRules(board).map(text => paragraph(text, width)),
	]);
	printDrawing(lines, flags);
}

async function summarize(name: string): Promise<string> {
	try {
		return summarizeRules((await findBoard(name)).board);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return `cannot be played: ${commandLine('check')} says why`;
	}
}

export async function boards({flags}: Call): Promise<void> {
	const listing = async (names: readonly string[]): Promise<string[][]> =>
		Promise.all(names.map(async name => [`  ${clean(path.basename(name))}`, await summarize(name)]));
	const [builtIn, own] = [await listing([...BUILT_IN.keys()]), await listing(ownBoardFiles())];
	const rows = tabulate([...builtIn, ...own], ['left', 'left']);
	const lines = stack([
		[line('Built in', BOLD), ...rows.slice(0, builtIn.length)],
		[
			line(`Your own, in ${markControls(userFolders().boards)}`, BOLD),
			...(own.length > 0 ? rows.slice(builtIn.length) : [line('  None yet.')]),
		],
	]);
	printDrawing(lines, flags);
}
