import type {Game} from '../../engine/index.ts';
import {count, list} from '../words.ts';
import type {Moment} from './moments.ts';
import {nameOf, type Table} from './table.ts';

function isLostBy({state: {prompt}}: Game, viewers: readonly number[]): boolean {
	return prompt.kind === 'over' && viewers.length > 0 && !viewers.some(player => prompt.winners.includes(player));
}

/** A moment, for a screen whose people are `viewers`. The win does not cheer at those who have all lost. */
export function asSeenBy(game: Game, moment: Moment, viewers: readonly number[]): Moment {
	return moment.word === 'WIN!' && isLostBy(game, viewers) ? {...moment, word: 'END'} : moment;
}

/** What stays on show once a game is over. The panel says who has won and why, so this does not. */
export function farewell(game: Game & Table, viewers: readonly number[]): Moment | undefined {
	const {prompt, round} = game.state;
	if (prompt.kind !== 'over') return undefined;
	const winners = list(prompt.winners.map(player => nameOf(game, player)));
	const title = isLostBy(game, viewers) ? 'Better luck next time' : `Well played, ${winners}`;
	const detail = `The game took ${count(round, 'round')}`;
	return asSeenBy(game, {player: prompt.winners[0], title, detail, word: 'WIN!', weight: 0, told: 0}, viewers);
}
