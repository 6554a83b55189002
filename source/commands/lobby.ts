import path from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import {clean} from '../base/clean.ts';
import {attempt, InputError} from '../base/errors.ts';
import {BUILT_IN} from '../board/built-in.ts';
import type {BoardAnswers} from '../board/questions.ts';
import type {Board} from '../game/engine/index.ts';
import {nextSeed} from '../game/random/seeded-source.ts';
import {dailyGame, isRatable, newContest} from '../table/lobby/contests.ts';
import type {BoardEntry, Lobby, OpenGame, SaveEntry, UsualLength} from '../table/lobby/lobby.ts';
import {changedRules} from '../table/lobby/presets.ts';
import {withoutDefaultNames} from '../table/lobby/seating.ts';
import type {Contest} from '../table/match/contest.ts';
import {Match, type Setup} from '../table/match/match.ts';
import {retryFrom} from '../table/match/retry.ts';
import {isPerson} from '../table/match/seat.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {LadderRecord} from '../table/save/ladder-record.ts';
import {SettingsFile} from '../table/save/settings.ts';
import {houseRules, ownBoardFiles} from './boards.ts';
import {createWorkbench} from './edit/workbench.ts';
import type {Flags} from './flags/flags.ts';
import {readFirstSeed} from './flags/values.ts';
import {userFolders} from './launch.ts';
import {keepBoard, openBoard, openKeptInstead, type Origin} from './open-board.ts';
import {listOwnSaves, saveFolderFor, startSaving} from './saves.ts';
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

/** Colours are only a look, and a save may have been made when a built-in board had others. */
function withoutColors(spaces: Board['spaces']): Board['spaces'] {
	return spaces.map(space => ({...space, color: undefined}));
}

/** The save of a try at the game of the day that has no result yet. */
function unfinishedTry(tries: ReturnType<LadderRecord['triesOn']>): SaveEntry | undefined {
	const open = new Set(tries.flatMap(({id, result}) => (result ? [] : id)));
	return open.size > 0 ? listOwnSaves().find(({summary}) => open.has(summary()?.contest?.id ?? '')) : undefined;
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
			.find(({board}) => board.name === name && isDeepStrictEqual(withoutColors(board.spaces), withoutColors(spaces)));
	const settings = new SettingsFile(userFolders().settings);
	const remember: Lobby['remember'] = change => {
		if (!flags.plain && !flags.json) settings.remember(change);
	};

	const tables = new Map<string, BoardAnswers>();
	const context = {adjust, origins, tables};
	const likeFor = (name: string): string | undefined => (name === flags.board ? flags.like : undefined);
	const record = new LadderRecord(userFolders().record, flags.json);
	const follow = (match: Match): void => {
		attach?.(match);
		record.follow(match);
	};

	let current: OpenGame | undefined;
	const adopt: Lobby['adopt'] = game => {
		if (game?.save !== current?.save) current?.save?.close();
		if (!game) record.secure();
		current = game;
		return game;
	};

	const tried = new WeakSet<Board['spaces']>();
	const keep = (match: Match): OpenGame =>
		adopt({
			viewpoint: Viewpoint.ofKeyboard(match),
			save: tried.has(match.board.spaces) ? undefined : startSaving(match, flags),
		});
	const start = (setup: Setup, contest: Contest | undefined): OpenGame => {
		const match = Match.begin(setup);
		match.setContest(contest);
		follow(match);
		return keep(match);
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
			const game = start(
				{board, seats, seed},
				flags.json || tried.has(board.spaces) ? undefined : newContest(seats, lobby.wouldRate(board, seats)),
			);
			seed = nextSeed(seed);
			if (tried.has(board.spaces)) return game;
			const origin = originOf(board);
			remember({
				seats: withoutDefaultNames(board, seats),
				...(origin && {board: origin.id, like: origin.like, rules: changedRules(origin.board.rules, board.rules)}),
			});
			return game;
		},
		onlyTry: ({spaces}) => void tried.add(spaces),
		retry(game, point) {
			// Under `--seed`, the next seed could be the one that the game was played with.
			const match = retryFrom(game, point, readFirstSeed({}));
			attach?.(match);
			return keep(match);
		},
		async beginDaily(date) {
			// A program gets the same game whatever has been played here.
			const tries = flags.json ? [] : record.triesOn(date);
			const unfinished = flags.save === undefined ? unfinishedTry(tries) : undefined;
			if (unfinished) return lobby.saveFolder.resume(unfinished.file);
			const setup = dailyGame(date, flags.plain || flags.json ? undefined : settings.read().seats?.find(isPerson));
			return start(setup, newContest(setup.seats, false, {date, attempt: tries.length + 1}));
		},
		wouldRate: (board, seats) =>
			flags.seed === undefined &&
			flags.dice === undefined &&
			[...BUILT_IN].some(
				([id, {spaces, cards}]) =>
					isRatable(id, board, seats) && isDeepStrictEqual([board.spaces, board.cards], [spaces, cards]),
			),
		record,
		adopt,
		current: () => current,
		saveFolder: saveFolderFor(record, follow),
		workbench: createWorkbench({}),
		settings: () => settings.read(),
		remember,
		secureSettings: () => settings.secure(),
		openRoom: async () => (await import('./host/open-room.ts')).openRoomFromStart(flags, lobby, attach),
	};
	return lobby;
}
