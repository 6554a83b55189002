import {MOST_ROUNDS} from '../../source/analysis/simulation/tally.ts';
import {range} from '../../source/base/numbers.ts';
import {expert, winChances} from '../../source/bots/expert/index.ts';
import {botOf} from '../../source/bots/index.ts';
import {playersLeft} from '../../source/game/engine/index.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {boardAt, type Place} from './duels.ts';

/** The chances that fell in one tenth: how many, their sum, and the wins that followed. */
export type Tenth = {count: number; stated: number; won: number};

export type Calibration = {readonly tenths: Tenth[]; games: number; unfinished: number};

/** Takes each player's chance as each round begins, in the games with these numbers. An unfinished game is left out. */
export function calibrate(
	place: Place,
	level: 'expert' | 'hard',
	size: number,
	first: number,
	end: number,
): Calibration {
	const board = boardAt(place, size);
	const bots = range(0, size).map(() => (level === 'expert' ? expert : botOf(level)));
	const tenths = range(0, 10).map((): Tenth => ({count: 0, stated: 0, won: 0}));
	let unfinished = 0;
	for (const number of range(first, end)) {
		const table = BotTable.begin(board, bots, deriveSeed(1, number));
		const stated: Array<readonly [player: number, chance: number]> = [];
		while (table.isOn(MOST_ROUNDS)) {
			const chances = winChances(table.game);
			for (const player of playersLeft(table.state)) stated.push([player, chances[player]]);
			table.playTo(table.state.round);
		}

		unfinished += Number(table.isOn(Infinity));
		for (const [player, chance] of table.isOn(Infinity) ? [] : stated) {
			const tenth = tenths[Math.min(9, Math.floor(chance * 10))];
			tenth.count++;
			tenth.stated += chance;
			tenth.won += table.winOf(player);
		}
	}

	return {tenths, games: end - first, unfinished};
}
