import type {Ending} from './data/prompts.ts';
import type {Measure, Rules} from './data/rules.ts';
import {playersOf, type Game, type MutableGame} from './data/state.ts';
import {score} from './dealings/worth.ts';

export function measureFor(rules: Rules, ending: Ending): Measure {
	return ending === 'firstOut' ? rules.winner : 'netWorth';
}

/** Who would win if the game were decided now. A player who is out counts only if something of theirs still does. */
export function leaders(game: Game, measure: Measure): number[] {
	const ahead: number[] = [];
	let best = -Infinity;
	for (let player = 1; player < game.state.out.length; player++) {
		const points = score(game, player, measure);
		if (points < best || (points <= 0 && game.state.out[player] > 0)) continue;
		if (points > best) ahead.length = 0;
		best = points;
		ahead.push(player);
	}

	return ahead;
}

/** Best first. Among equals, whoever lasted longer. */
export function standings(game: Game, measure: Measure): number[] {
	const lasted = (player: number): number => game.state.out[player] || game.state.out.length;
	return playersOf(game.state).sort(
		(a, b) => score(game, b, measure) - score(game, a, measure) || lasted(b) - lasted(a),
	);
}

export function finish(game: MutableGame, ending: Ending): void {
	const measure = measureFor(game.board.rules, ending);
	const winners = leaders(game, measure);
	game.events?.push({kind: 'ended', ending, measure, winners});
	game.state.offers = [];
	game.state.tasks = [{kind: 'over', player: game.state.mover, ending, measure, winners}];
}

/** The round after which the game ends, by the limit of rounds or by the clock, or 0 if none is known. */
export function lastRoundOf({board, state}: Game): number {
	return state.timeUpRound || board.rules.rounds;
}

/** The round is played to its end, so that everyone has had as many turns. */
export function callTime({state, events}: MutableGame): void {
	state.timeUpRound = state.round;
	state.tasks.push(state.prompt);
	events?.push({kind: 'timeUp', round: state.round});
}
