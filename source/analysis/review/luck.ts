import {range, sumBy} from '../../base/numbers.ts';
import {isNearTheLimit} from '../../bots/expert/last-rounds.ts';
import {apply, DIE_FACES, playersOf, type Action, type Game, type RandomSource} from '../../game/engine/index.ts';
import {EveryOutcome, fingerprinter} from '../../game/odds/every-outcome.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import type {Chances} from '../../table/match/adviser.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {chancesAt, chancesOnceSettled, lastPlayed, rehearse} from './chances.ts';
import type {Work} from './work.ts';

/** A roll with more outcomes than this, as on a board of many dice, is averaged over as many samples. The Speed Die's faces are not counted. */
const MOST_OUTCOMES = 400;

/** How one player got from an even share to where they ended: `start + dice + decisions = end`. */
export type Fortune = {
	readonly player: number;
	readonly start: number;
	/** Their chance before the first roll, where the chart begins. Its gap from `start` is a part of `dice`. */
	readonly opening: number;
	readonly dice: number;
	/** Their own and everyone else's. */
	readonly decisions: number;
	readonly end: number;
	/** The roll, anyone's, that helped or hurt them most. */
	readonly largestRoll: {readonly round: number; readonly cursor: number; readonly luck: number};
};

/** The chances after a roll or a chosen move, averaged over all that the dice and the cards could bring. */
function* expectedChances(game: Game, action: Action, progress: number): Work<Chances> {
	const mean = game.state.cash.map(() => 0);
	// Many outcomes leave the same position, as a 3 and a 4 do with a 5 and a 2.
	const fingerprint = fingerprinter(game.state);
	const known = new Map<string, Chances>();
	const add = (random: RandomSource, share: () => number): void => {
		const rehearsal = rehearse(game, random);
		apply(rehearsal.draft, action);
		const position = fingerprint(rehearsal.draft.state);
		const chances = known.get(position) ?? chancesOnceSettled(rehearsal);
		known.set(position, chances);
		const weight = share();
		for (let player = 0; player < mean.length; player++) mean[player] += chances[player] * weight;
	};

	const outcomes = new EveryOutcome();
	const most = MOST_OUTCOMES * (game.board.rules.speedDie ? DIE_FACES : 1);
	for (let tried = 0; tried < most; tried++) {
		add(outcomes, () => outcomes.share);
		if (!outcomes.next()) return mean;
		yield progress;
	}

	mean.fill(0);
	const samples = new SeededSource({number: game.state.turns, dice: []});
	for (let tried = 0; tried < MOST_OUTCOMES; tried++) {
		add(samples, () => 1 / MOST_OUTCOMES);
		yield progress;
	}

	return mean;
}

/**
 * A roll's luck is how far it left a player above or below the average roll, so that bad play is never excused as bad
 * dice. The deal and the order of play are luck too. Whatever is left of the change was decided.
 */
export function* splitLuck(game: GameRecord): Work<Fortune[]> {
	const {board, steps} = game;
	const last = lastPlayed(game);
	const start = 1 / game.seats.length;
	const opening = chancesAt(game, 0);
	const dice = opening.map(chance => chance - start);
	const largestRolls = dice.map(() => ({round: 1, cursor: 0, luck: 0}));
	for (const cursor of range(1, last + 1)) {
		const {action, events} = steps[cursor];
		// Where the bus or a triple stops is a decision, but a card that is drawn there is luck.
		if (!action || !events.some(({kind}) => kind === 'rolled' || kind === 'drew')) continue;
		if (action.kind !== 'roll' && action.kind !== 'move' && action.kind !== 'goto') continue;
		const {state} = steps[cursor - 1];
		// Just before a round limit the estimate hardens with every roll, and nobody decided that.
		const expected =
			action.kind === 'roll' && isNearTheLimit({board, state})
				? chancesAt(game, cursor - 1)
				: yield* expectedChances({board, state}, action, cursor / last);
		for (const [player, chance] of chancesAt(game, cursor).entries()) {
			const luck = chance - expected[player];
			dice[player] += luck;
			if (Math.abs(luck) > Math.abs(largestRolls[player].luck))
				largestRolls[player] = {round: state.round, cursor, luck};
		}
	}

	const ends = chancesAt(game, last);
	return playersOf(game.state).map(player => ({
		player,
		start,
		opening: opening[player],
		dice: dice[player],
		decisions: ends[player] - start - dice[player],
		end: ends[player],
		largestRoll: largestRolls[player],
	}));
}

/** The part of all that moved the players' chances which the dice and the cards did, from 0 to 1. */
export function shareOfLuck(fortunes: readonly Fortune[]): number {
	const luck = sumBy(fortunes, ({dice}) => Math.abs(dice));
	return luck / (luck + sumBy(fortunes, ({decisions}) => Math.abs(decisions)) || 1);
}
