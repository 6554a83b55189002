import {scoresOf, softmax, type Networks} from '../../source/bots/expert/network.ts';
import {describe, type NetworkInput} from '../../source/bots/expert/outlook.ts';
import type {Game} from '../../source/game/engine/index.ts';
import type {Lesson} from './lessons.ts';

/**
 * A position with the estimate of it, and the luck of the rolls up to the next one, both by player.
 * One that is followed by an upset or a stranger's turn is no lesson.
 */
export type Visit = NetworkInput & {
	readonly estimate: readonly number[];
	readonly luck: number[];
	readonly isLesson: boolean;
};

/** Without networks every estimate is 0, so that a label is the result itself. */
export function visitTo(game: Game, networks: Networks | undefined, isLesson: boolean): Visit {
	const position = describe(game);
	const shares = networks ? softmax(scoresOf(networks[position.family], position.features)) : [];
	const estimate = game.state.cash.map((_, player) => shares[position.players.indexOf(player)] ?? 0);
	return {...position, estimate, luck: estimate.map(() => 0), isLesson};
}

/**
 * A label is the estimate, plus the surprises that followed apart from luck, each counting `trace` times the one before.
 * What a stranger or an upset did is left out, so the label is what the position is worth to sound players.
 */
export function label(visits: readonly Visit[], result: readonly number[], trace: number): Lesson[] {
	let [later, surprise] = [result, result.map(() => 0)];
	return visits.toReversed().flatMap(({players, features, estimate, luck, isLesson}) => {
		if (isLesson)
			surprise = surprise.map((rest, player) => later[player] - luck[player] - estimate[player] + trace * rest);
		later = estimate;
		const chances = players.map(player => estimate[player] + surprise[player]);
		return isLesson ? [{features, chances}] : [];
	});
}
