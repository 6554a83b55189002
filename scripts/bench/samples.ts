import fs from 'node:fs';
import path from 'node:path';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {toDocument} from '../../source/board/document.ts';
import type {Board, Rules} from '../../source/game/engine/index.ts';
import {moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {allLines} from '../../source/table/save/writer.ts';
import {temporaryFolder} from '../lib/pty.ts';

export function builtIn(name: string, rules: Partial<Rules> = {}): Board {
	const board = BUILT_IN.get(name);
	if (!board) throw new Error(`There is no board ${name}`);
	return {...board, rules: {...board.rules, ...rules}};
}

export function fileOf(name: string, content: string): string {
	const file = path.join(temporaryFolder(), name);
	fs.writeFileSync(file, content);
	return file;
}

/** Seattle's spaces, laid end to end this many times. */
export function longBoardFile(times: number): string {
	const document = toDocument(builtIn('seattle'));
	const laps = Array.from({length: times}, (_, lap) =>
		document.spaces.map(space => (lap === 0 ? space : {...space, name: `${space.name} ${lap}`})),
	);
	return fileOf('long.json', JSON.stringify({...document, spaces: laps.flat()}));
}

/** A game of Seattle that is too rich to end, played by bots until it is long enough and then handed to people. */
export function longGame(isLongEnough: (match: Match) => boolean): Match {
	const seats = ['Ann', 'Bo'].map(name => ({name, bot: 'greedy' as const}));
	const match = Match.begin({board: builtIn('seattle', {cash: 1_000_000}), seats, seed: {number: 1, dice: []}});
	while (!isLongEnough(match) || match.state.prompt.kind !== 'roll') moveBot(match);
	for (const player of [1, 2]) match.changeSeat(player, {bot: undefined});
	return match;
}

/** A game of Classic that `normal` bots have played up to a round, and have then handed to people. */
export function classicAt(round: number, names: readonly string[], rules: Partial<Rules> = {}, seed = 1): Match {
	const seats = names.map(name => ({name, bot: 'normal' as const}));
	const match = Match.begin({board: builtIn('classic', rules), seats, seed: {number: seed, dice: []}});
	while (match.state.round < round || match.state.prompt.kind !== 'roll') moveBot(match);
	for (const index of names.keys()) match.changeSeat(index + 1, {bot: undefined});
	return match;
}

export function saveFileOf(match: Match): string {
	return fileOf('game.jsonl', allLines(match).join(''));
}
