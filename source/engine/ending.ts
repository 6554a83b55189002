import type {Draft, Game} from './game.ts';
import type {Measure, Rules} from './rules.ts';
import {playersOf, type Ending} from './state.ts';
import {score} from './worth.ts';

export function measureFor(rules: Rules, ending: Ending): Measure {
	return ending === 'firstOut' ? rules.winner : 'netWorth';
}

/** Who would win if the game were decided now. */
export function leaders(game: Game, measure: Measure): number[] {
	const contenders = playersOf(game.state).filter(
		player => game.state.out[player] === 0 || score(game, player, measure) > 0,
	);
	const scores = contenders.map(player => score(game, player, measure));
	const best = Math.max(...scores);
	return contenders.filter((_, index) => scores[index] === best);
}

/** Best first. Among equals, whoever lasted longer. */
export function standings(game: Game, measure: Measure): number[] {
	const lasted = (player: number): number => game.state.out[player] || game.state.out.length;
	return playersOf(game.state).sort(
		(a, b) => score(game, b, measure) - score(game, a, measure) || lasted(b) - lasted(a),
	);
}

export function finish(game: Draft, ending: Ending): void {
	const measure = measureFor(game.board.rules, ending);
	const winners = leaders(game, measure);
	game.events?.push({kind: 'ended', ending, measure, winners});
	game.state.tasks = [{kind: 'over', player: game.state.mover, ending, measure, winners}];
}
