import {deedAt} from '../../engine/index.ts';
import type {GameRecord} from '../../match/record.ts';
import {range} from '../../math/numbers.ts';
import {list} from '../words.ts';
import {momentsIn, type Moment} from './moments.ts';
import {listBuildings} from './spaces.ts';
import {nameOf, placeOf} from './table.ts';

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
			players.includes(prompt.player) && !isSequel && !(prompt.kind === 'end' && action?.kind === 'pass');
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
