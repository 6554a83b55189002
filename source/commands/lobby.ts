import path from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {clean} from '../base/clean.ts';
import {attempt, InputError} from '../base/errors.ts';
import {BUILT_IN} from '../board/built-in.ts';
import type {BoardAnswers} from '../board/questions.ts';
import type {Board} from '../game/engine/index.ts';
import {nextSeed} from '../game/random/seeded-source.ts';
import type {BoardEntry, Lobby, OpenGame, UsualLength} from '../table/lobby/lobby.ts';
import {changedRules} from '../table/lobby/presets.ts';
import {withoutDefaultNames} from '../table/lobby/seating.ts';
import {Match} from '../table/match/match.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {SettingsFile} from '../table/save/settings.ts';
import {houseRules, ownBoardFiles} from './boards.ts';
import {createWorkbench} from './edit/workbench.ts';
import type {Flags} from './flags/flags.ts';
import {readFirstSeed} from './flags/values.ts';
import {userFolders} from './launch.ts';
import {keepBoard, openBoard, openKeptInstead, type Origin} from './open-board.ts';
import {saveFolderFor, startSaving} from './saves.ts';
import {titleOf} from './titles.ts';

/** Loads the simulator when a length is first wanted, and measures each game only once. */
function usualLengths(): Lobby['usualLength'] {
	const bySpaces = new WeakMap<Board['spaces'], Map<string, UsualLength | undefined>>();
	return async (board, players, signal) => {
		const known = bySpaces.get(board.spaces) ?? new Map<string, UsualLength | undefined>();
		bySpaces.set(board.spaces, known);
		const key = JSON.stringify([players, board.rules]);
		try {
			const length =
				known.get(key) ??
				(await (await import('../analysis/simulation/usual-length.ts')).measureLength(board, players, signal));
			if (length) known.set(key, length);
			return length;
		} catch {
			// A machine that cannot start a thread can still play.
			return undefined;
		}
	};
}

/** `attach` is given every match that is begun or resumed here, before it moves. */
export async function createLobby(flags: Flags, attach?: (match: Match) => void): Promise<Lobby> {
	const adjust = await houseRules(flags);
	let seed = readFirstSeed(flags);
	const builtIn = [...BUILT_IN].map(([id, original]): BoardEntry => {
		const board = attempt(() => adjust(original));
		return {id, label: original.name, opened: board instanceof InputError ? undefined : {board}};
	});
	// House rules make a new board of the same spaces, so it is by those that a board is known again.
	const origins = new WeakMap<Board['spaces'], Origin>([...BUILT_IN].map(([id, board]) => [board.spaces, {id, board}]));
	const originOf = ({name, spaces}: Board): Origin | undefined =>
		// A saved game has a copy of its board.
		origins.get(spaces) ??
		[...BUILT_IN]
			.map(([id, board]) => ({id, board}))
			.find(({board}) => board.name === name && isDeepStrictEqual(board.spaces, spaces));
	const settings = new SettingsFile(userFolders().settings);
	const remember: Lobby['remember'] = change => {
		if (!flags.plain && !flags.json) settings.remember(change);
	};

	const tables = new Map<string, BoardAnswers>();
	const context = {adjust, origins, tables};
	const likeFor = (name: string): string | undefined => (name === flags.board ? flags.like : undefined);
	let current: OpenGame | undefined;
	const adopt: Lobby['adopt'] = game => {
		if (game?.save !== current?.save) current?.save?.close();
		current = game;
		return game;
	};

	const lobby: Lobby = {
		boards: () => [
			...builtIn,
			...ownBoardFiles().map(file => ({id: file, label: clean(path.basename(file)), isFile: true})),
		],
		titleOf,
		openBoard: name =>
			openBoard(name, likeFor(name), context).catch((error: unknown) => openKeptInstead(error, lobby, context)),
		reopenBoard: (name, like) => openBoard(name, like, context),
		keepBoard: file => keepBoard(file, likeFor(file), lobby, context),
		openTable(file, answers) {
			tables.set(path.resolve(file), answers);
			return openBoard(file, likeFor(file), context).catch((error: unknown) => {
				tables.delete(path.resolve(file));
				throw error;
			});
		},
		async changeRule(board, key, value) {
			const {applyRules, readRule} = await import('../board/overrides.ts');
			return applyRules(board, [readRule(key, value)]);
		},
		async changeRules(board, rules) {
			if (Object.keys(rules).length === 0) return board;
			const {applyRules, readRule} = await import('../board/overrides.ts');
			const changes = Object.entries(rules).map(([key, value]) => attempt(() => readRule(key, String(value))));
			return applyRules(
				board,
				changes.flatMap(change => (change instanceof InputError ? [] : change)),
			);
		},
		asWritten: board => ({...board, rules: originOf(board)?.board.rules ?? board.rules}),
		underFlags: adjust,
		usualLength: usualLengths(),
		begin(board, seats) {
			const match = Match.begin({board, seats, seed});
			attach?.(match);
			const game = adopt({viewpoint: Viewpoint.ofKeyboard(match), save: startSaving(match, flags)});
			seed = nextSeed(seed);
			const origin = originOf(board);
			remember({
				seats: withoutDefaultNames(board, seats),
				...(origin && {board: origin.id, like: origin.like, rules: changedRules(origin.board.rules, board.rules)}),
			});
			return game;
		},
		adopt,
		current: () => current,
		saveFolder: saveFolderFor(attach),
		workbench: createWorkbench({}),
		settings: () => settings.read(),
		remember,
		secureSettings: () => settings.secure(),
		openRoom: async () => (await import('./host/open-room.ts')).openRoomFromStart(flags, lobby, attach),
	};
	return lobby;
}
