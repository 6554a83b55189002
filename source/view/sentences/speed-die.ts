import {money} from '../../base/money.ts';
import {sum, sumBy} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import {
	BANK,
	countOwned,
	deedAt,
	isTriple,
	movesOnOffer,
	NOBODY,
	playersLeft,
	rentDue,
	speedFace,
	speedPips,
	stepsOfMove,
	stopOfMove,
	type ChosenMove,
	type EventOf,
	type Game,
} from '../../game/engine/index.ts';
import {activeEffects, describeEffects} from './spaces.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

export const SPEED_DIE_ODDS =
	'These odds assume that everyone throws the Speed Die, that the bus goes the whole way, and that neither a triple nor Mr. Monopoly adds anything.';

type Throw = Pick<EventOf<'rolled'>, 'dice' | 'speed'>;

/** "3 + 4", "3 + 4 + 1", or "3 + 4 with the bus". */
export function nameRoll({dice, speed}: Throw): string {
	if (speed === undefined) return dice.join(' + ');
	const face = speedFace(speed);
	if (typeof face === 'number') return `${isTriple({dice, speed}) ? 'a triple, ' : ''}${[...dice, face].join(' + ')}`;
	return `${dice.join(' + ')} with ${face === 'bus' ? 'the bus' : 'Mr. Monopoly'}`;
}

export function totalOf({dice, speed}: Throw): number {
	return sum(dice) + (speed === undefined ? 0 : speedPips(speed));
}

/** What the Speed Die does, in a few words to go beside it. */
export function explainFall({dice, speed}: Throw): string | undefined {
	if (speed === undefined) return undefined;
	if (isTriple({dice, speed})) return 'A triple: go anywhere';
	const face = speedFace(speed);
	if (typeof face === 'number') return `The Speed Die adds ${face}`;
	return face === 'bus' ? 'Bus: either die or both' : 'Mr. Monopoly moves next';
}

/** From the most wanted to the least. */
export const STOP_KINDS = ['forSale', 'pays', 'free', 'luck', 'costs'] as const;

/** Where the bus or a triple can take the mover, and what is there. */
export type MoveChoice = {
	readonly move: ChosenMove;
	readonly space: number;
	readonly steps: number;
	readonly kind: (typeof STOP_KINDS)[number];
	/** A price, a rent or a word, to stand beside the name. */
	readonly brief: string;
	/** What is there, and then what else there is to know. None has a full stop. */
	readonly facts: readonly string[];
	/** Among its kind, the higher the better. A deed for sale is below 0 if it is too dear and matters to no set. */
	readonly interest: number;
};

type Outcome = Pick<MoveChoice, 'kind' | 'brief' | 'facts' | 'interest'>;

function saleOutcome(game: Game & SeatedBoard, player: number, space: number): Outcome {
	const {board, state} = game;
	const {price, set, group} = deedAt(board, space);
	const held = group === undefined ? 0 : countOwned(state, player, set);
	const rival = playersLeft(state).find(other => set.length > 1 && countOwned(state, other, set) === set.length - 1);
	const [forSets, ...notes]: [number, ...string[]] =
		rival === player
			? [3, 'Completes your set']
			: rival
				? [2, `Blocks ${nameOf(game, rival)}'s set`]
				: held > 0
					? [1, `You own ${held} of ${set.length}`]
					: [0];
	const cash = state.cash[player];
	const short = price > cash ? [`${money(board, price - cash)} short`] : [];
	// Sets come first, and then the dearest that the cash would buy.
	const interest = forSets + (price > cash ? -0.5 : price / (2 * cash + 1));
	const facts = [`For sale at ${money(board, price)}`, ...notes, ...short];
	return {kind: 'forSale', brief: `buy ${money(board, price)}`, facts, interest};
}

function ownedOutcome(game: Game & SeatedBoard, player: number, space: number): Outcome {
	const {board, state} = game;
	const owner = state.owner[space];
	if (owner === player) return {kind: 'free', brief: 'yours', facts: ['Your own'], interest: 0};
	const rent = rentDue(game, space, state.roll);
	if (rent === 0) {
		const why = state.mortgaged[space] === 1 ? 'Mortgaged, so no rent' : 'No rent is due';
		return {kind: 'free', brief: 'no rent', facts: [why], interest: 0};
	}

	const facts = [`Rent of ${money(board, rent)} to ${nameOf(game, owner)}`];
	return {kind: 'costs', brief: `pay ${money(board, rent)}`, facts, interest: -rent};
}

function effectOutcome({board, state}: Game, space: number): Outcome {
	const effects = activeEffects(board, space);
	const has = (...kinds: string[]): boolean => effects.some(({kind}) => kinds.includes(kind));
	if (effects.length === 0) {
		const what = space === board.jail ? 'Only a visit' : 'Nothing to pay';
		return {kind: 'free', brief: 'free', facts: [what], interest: 0};
	}

	const facts = [describeEffects(board, space).replace(/\.$/, '')];
	if (has('goToJail')) return {kind: 'costs', brief: 'jail', facts, interest: -board.rules.jailFine};
	if (has('draw', 'roll')) return {kind: 'luck', brief: has('draw') ? 'a card' : 'a roll', facts, interest: 0};
	if (has('move', 'advance', 'jump')) return {kind: 'luck', brief: 'move on', facts, interest: 0};
	const rivals = playersLeft(state).length - 1;
	const gain = sumBy(effects, effect => {
		if (!('amount' in effect)) return effect.kind === 'jackpot' ? state.pot : 0;
		return effect.amount * {pay: -1, collect: 1, payEach: -rivals, collectEach: rivals}[effect.kind];
	});
	if (has('wait', 'repairs')) return {kind: 'costs', brief: has('wait') ? 'wait' : 'repairs', facts, interest: gain};
	if (gain < 0) return {kind: 'costs', brief: `pay ${money(board, -gain)}`, facts, interest: gain};
	if (gain > 0) return {kind: 'pays', brief: `get ${money(board, gain)}`, facts, interest: gain};
	return has('freeHouse')
		? {kind: 'pays', brief: 'a house', facts, interest: 0}
		: {kind: 'free', brief: 'free', facts, interest: 0};
}

function moveChoice(game: Game & SeatedBoard, move: ChosenMove): MoveChoice {
	const {board, state} = game;
	const {player} = move;
	const [space, steps] = [stopOfMove(state, move), stepsOfMove(state, move)];
	const owner = state.owner[space];
	const outcome =
		owner === NOBODY ? effectOutcome(game, space) : (owner === BANK ? saleOutcome : ownedOutcome)(game, player, space);
	const laps = Math.floor((state.position[player] + steps) / board.spaces.length);
	const salary = board.rules.salary * (laps + Number(board.rules.doubleSalary && space === 0));
	if (salary === 0) return {move, space, steps, ...outcome};
	const facts = [...outcome.facts, `Salary ${money(board, salary)}`];
	return space === 0 && outcome.kind === 'free'
		? {move, space, steps, kind: 'pays', brief: `get ${money(board, salary)}`, facts, interest: salary}
		: {move, space, steps, ...outcome, facts};
}

/** Every answer to the prompt, from the nearest stop. */
export function moveChoices(game: Game & SeatedBoard): MoveChoice[] {
	return movesOnOffer(game.state).map(move => moveChoice(game, move));
}

/** The choices of one kind, with the best first, and among equals the nearest. */
export function choicesOfKind(choices: readonly MoveChoice[], kind: MoveChoice['kind']): MoveChoice[] {
	return choices.filter(choice => choice.kind === kind).sort((a, b) => b.interest - a.interest);
}

const SHORTLIST = 3;

/** The few stops of a triple that most people would look at first. It goes by what is printed, and is no advice. */
export function shortlist(choices: readonly MoveChoice[]): MoveChoice[] {
	const useful = choices.filter(({kind, interest}) => kind !== 'forSale' || interest >= 0);
	// Of the spaces where nothing happens, the furthest brings the next salary nearest.
	const ranked = STOP_KINDS.flatMap(kind => choicesOfKind(kind === 'free' ? useful.toReversed() : useful, kind));
	return ranked.slice(0, SHORTLIST);
}

/** What a `speedMove` did, given the move that followed it. */
export function describeSpeedMove(
	table: SeatedBoard,
	{player, reason}: EventOf<'speedMove'>,
	{to, steps}: Pick<EventOf<'moved'>, 'to' | 'steps'>,
): string {
	const [who, place] = [nameOf(table, player), placeOf(table, to)];
	if (reason === 'bus') return `${who} took the bus ${count(steps, 'space')} to ${place}`;
	if (reason === 'triple') return `${who} chose to go to ${place}`;
	return `Mr. Monopoly took ${who} on to ${place}, the next ${reason === 'forSale' ? 'deed for sale' : 'rent'}`;
}
