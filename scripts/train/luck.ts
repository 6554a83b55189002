import {range, sum, sumBy} from '../../source/base/numbers.ts';
import type {ExpertView} from '../../source/bots/expert/network.ts';
import {outlookOf} from '../../source/bots/expert/outlook.ts';
import {imagine, withDeed} from '../../source/bots/expert/what-if.ts';
import {
	apply,
	deedAt,
	DIE_FACES,
	type GameEvent,
	type MutableGame,
	type RandomSource,
} from '../../source/game/engine/index.ts';

/** One way for the dice to fall, and the chance of all the ways that are like it. */
type Throw = {readonly faces: readonly number[]; readonly chance: number};

const FACES = range(1, DIE_FACES + 1);
const ONE_DIE: Throw[] = FACES.map(face => ({faces: [face], chance: 1 / DIE_FACES}));
const TWO_DICE: Throw[] = range(2, 2 * DIE_FACES + 1).map(total => {
	const low = Math.max(1, total - DIE_FACES);
	return {faces: [low, total - low], chance: (total - 2 * low + 1) / DIE_FACES ** 2};
});

/** The Speed Die comes after the white dice. Its bus and its triples are taken as they stand, before any move. */
const WITH_SPEED_DIE: Throw[] = TWO_DICE.flatMap(({faces, chance}) =>
	FACES.map(speed => ({faces: [...faces, speed], chance: chance / DIE_FACES})),
);

/** Roughly, since a deed for sale is taken to be bought. */
function chancesAfter(view: ExpertView, {faces}: Throw, card: RandomSource['card']): readonly number[] {
	const copy = imagine(view);
	const {board, state} = copy;
	let thrown = 0;
	const random = {die: () => faces[thrown++] ?? 1, card, deed: () => 0};
	apply({board, state, random, events: undefined, ledger: undefined}, {kind: 'roll', player: state.mover});
	const {prompt} = state;
	const isBought = prompt.kind === 'buy' && board.rules.building === 'sets';
	return outlookOf(isBought ? withDeed(copy, prompt.player, prompt.space, deedAt(board, prompt.space).price) : copy)
		.chances;
}

/**
 * Rolls for the mover, and gives what the throw did for each player beyond an average one. That is nothing in the
 * long run, however rough the guess, so taking it off a label removes noise and adds no bias.
 */
export function rollForLuck(game: MutableGame, view: ExpertView): number[] {
	const before = imagine(view);
	const {random} = game;
	const events: GameEvent[] = [];
	// The other throws get the card that really came, so that the luck of the card is taken off too.
	const tops: Array<number | undefined> = [];
	const noting: RandomSource = {
		die: () => random.die(),
		deed: count => random.deed(count),
		card(deck, count) {
			const top = random.card(deck, count);
			tops[deck] ??= top;
			return top;
		},
	};
	apply({...game, random: noting, events}, {kind: 'roll', player: game.state.mover});
	const card: RandomSource['card'] = (deck, count) => (tops[deck] ??= view.random.below(count)) % count;
	const [{dice, speed}] = events.filter(event => event.kind === 'rolled');
	const throws = speed ? WITH_SPEED_DIE : dice.length === 1 ? ONE_DIE : TWO_DICE;
	const outcomes = throws.map(each => ({chance: each.chance, chances: chancesAfter(before, each, card)}));
	const byTotal = sum(dice) - dice.length;
	return outcomes[speed ? byTotal * DIE_FACES + speed - 1 : byTotal].chances.map(
		(chance, player) => chance - sumBy(outcomes, outcome => outcome.chance * outcome.chances[player]),
	);
}
