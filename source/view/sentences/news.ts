import {range} from '../../base/numbers.ts';
import {count, list} from '../../base/words.ts';
import {BANK, deedAt, type Game} from '../../game/engine/index.ts';
import {actorOf, type GameRecord} from '../../table/match/record.ts';
import {momentsIn, type Moment} from './moments.ts';
import {listBuildings} from './spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

function isLostBy({state: {prompt}}: Game, viewers: readonly number[]): boolean {
	return prompt.kind === 'over' && viewers.length > 0 && !viewers.some(player => prompt.winners.includes(player));
}

/** A moment, for a screen whose people are `viewers`. The win does not cheer at those who have all lost. */
export function asSeenBy(game: Game, moment: Moment, viewers: readonly number[]): Moment {
	return moment.word === 'WIN!' && isLostBy(game, viewers) ? {...moment, word: 'END'} : moment;
}

/** What stays on show once a game is over. The panel says who has won and why, so this does not. */
export function farewell(game: Game & SeatedBoard, viewers: readonly number[]): Moment | undefined {
	const {prompt, round} = game.state;
	if (prompt.kind !== 'over') return undefined;
	const winners = list(prompt.winners.map(player => nameOf(game, player)));
	const title = isLostBy(game, viewers) ? 'Better luck next time' : `Well played, ${winners}`;
	const detail = `The game took ${count(round, 'round')}`;
	return asSeenBy(game, {player: prompt.winners[0], title, detail, word: 'WIN!', weight: 0, told: 0}, viewers);
}

/** Far more than a round takes. */
const MOST_STEPS = 400;

/**
 * The step from which things are news to these players: the one before their last decision. Ending a turn is none.
 * For someone who only watches, it is where this turn began.
 */
export function lastSeen({steps, cursor}: GameRecord, players: readonly number[]): number {
	const isPlaying = players.some(player => steps[cursor].state.out[player] === 0);
	let index = cursor;
	while (index > 0 && cursor - index < MOST_STEPS) {
		const [{action, isSequel}, {prompt, doubles}] = [steps[index], steps[--index].state];
		const isDecision =
			players.includes(actorOf(steps[index + 1]) ?? BANK) &&
			!isSequel &&
			!(prompt.kind === 'end' && action?.kind === 'pass');
		if (isPlaying ? isDecision : prompt.kind === 'roll' && doubles === 0) break;
	}

	return index;
}

/** Houses go up one at a time, and are told together. */
function buildingNews(game: GameRecord, since: number): Moment[] {
	const {board, state} = game;
	const before = game.steps[since].state;
	const raised = range(0, board.spaces.length).filter(space => state.houses[space] > before.houses[space]);
	return [...new Set(raised.map(space => state.owner[space]))].map(player => {
		const own = raised.filter(space => state.owner[space] === player);
		const added = own.flatMap(space => range(before.houses[space] + 1, state.houses[space] + 1));
		const places = new Set(own.map(space => deedAt(board, space).group ?? placeOf(game, space)));
		const title = `${nameOf(game, player)} builds ${listBuildings(board, added)} on ${list([...places])}`;
		return {player, title, detail: '', weight: 6.5, told: 0};
	});
}

/** What has mattered since the step `since`, with the oldest first. Of the step on show, only so many events count. */
export function newsSince(game: GameRecord, since: number, told = Infinity): Moment[] {
	const moments = range(since + 1, game.cursor + 1).flatMap(index =>
		momentsIn(game, index).filter(moment => index < game.cursor || moment.told <= told),
	);
	return [...moments.filter(({word}) => word !== 'HOTEL'), ...buildingNews(game, since)];
}
