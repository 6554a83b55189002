import path from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {BUILT_IN} from '../board/built-in.ts';
import type {Board} from '../engine/index.ts';
import type {BoardEntry, Lobby, OpenGame} from '../lobby/lobby.ts';
import {changedRules} from '../lobby/presets.ts';
import {withoutDefaultNames} from '../lobby/seating.ts';
import {Match} from '../match/match.ts';
import {Viewpoint} from '../match/viewpoint.ts';
import {nextSeed, type Seed} from '../random/seeded-source.ts';
import {SettingsFile} from '../save/settings.ts';
import type {BoardAnswers} from '../text/board-questions.ts';
import {clean} from '../text/clean.ts';
import {attempt, InputError} from '../text/input-error.ts';
import {houseRules, ownBoardFiles} from './boards.ts';
import {createWorkbench} from './edit/workbench.ts';
import type {Flags} from './flags/flags.ts';
import {readDice, readSeed} from './flags/values.ts';
import {userFolders} from './folders.ts';
import {keepBoard, openBoard, openKeptInstead, type Origin} from './open-board.ts';
import {saveFolderFor, startSaving} from './saves.ts';
import {titleOf} from './titles.ts';
import {usualLengths} from './usual-lengths.ts';

/** `attach` is given every match that is begun or resumed here, before it moves. */
export async function createLobby(flags: Flags, attach?: (match: Match) => void): Promise<Lobby> {
	const adjust = await houseRules(flags);
	let seed: Seed = {number: readSeed(flags.seed), dice: flags.dice === undefined ? [] : readDice(flags.dice)};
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
