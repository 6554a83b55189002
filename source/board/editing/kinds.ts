import {clamp, highest, range} from '../../base/numbers.ts';
import {BANK, type Board, type Deed, type Effect} from '../../game/engine/index.ts';
import {renameSpace} from '../editions/rename.ts';
import {CLASSIC} from '../formats/completion/classic.ts';
import {LIMITS} from '../limits.ts';
import {insertSpace, refuseAtStart, replaceSpace} from './arranging.ts';

const DEED_KINDS = {houses: 'Street', owned: 'Station', dice: 'Utility'} as const;
const EFFECT_KINDS: Partial<Record<Effect['kind'], string>> = {
	pay: 'Tax',
	collect: 'Bonus',
	goToJail: 'Go to Jail',
	jackpot: 'Parking',
	wait: 'Miss a turn',
	move: 'Move on or back',
};
const NEW_STREET = 'New street';

/** One of Classic's amounts, at the scale of this board's prices. */
export function scaled(board: Board, amount: number): number {
	const dearest = ({spaces}: Board): number => Math.max(0, ...spaces.map(({deed}) => deed?.price ?? 0));
	const factor = dearest(board) / dearest(CLASSIC) || board.rules.cash / CLASSIC.rules.cash;
	return factor === 1 ? amount : clamp(Math.round(Number((amount * factor).toPrecision(2))), 1, LIMITS.amount);
}

function deckKind(name: string): string {
	return `${name} card`;
}

export function kindOf(board: Board, space: number): string {
	const {deed, effects} = board.spaces[space];
	if (space === 0) return 'Start';
	if (deed) return DEED_KINDS[deed.rentBy];
	if (space === board.jail) return 'Jail';
	if (effects.length === 0) return 'Rest';
	const [effect] = effects;
	const kind = effect.kind === 'draw' ? deckKind(board.decks[effect.deck].name) : EFFECT_KINDS[effect.kind];
	return (effects.length === 1 && kind) || 'Special';
}

/** Figures for a new deed: those of the closest like it, or else Classic's. */
function figuresFor(board: Board, space: number, rentBy: Deed['rentBy']): {deed: Deed; color: string | undefined} {
	const closest = ({spaces}: Board): number | undefined =>
		highest(
			range(0, spaces.length).filter(other => spaces[other].deed?.rentBy === rentBy),
			other => -Math.abs(other - space + 0.5),
		);
	const own = closest(board);
	const {deed, color} = own === undefined ? CLASSIC.spaces[closest(CLASSIC) ?? 0] : board.spaces[own];
	if (!deed) throw new Error(`Classic has no deed with rents by ${rentBy}`);
	if (own !== undefined) return {deed: {...deed, owner: BANK}, color};
	const [price, housePrice, ...rents] = [deed.price, deed.housePrice, ...deed.rents].map(
		amount => amount && scaled(board, amount),
	);
	return {deed: {...deed, price, housePrice, rents, group: rentBy === 'houses' ? undefined : deed.group}, color};
}

/** The board with a copy of one of Classic's decks, less the cards that need Classic's own spaces or rules. */
function withClassicDeck(board: Board, deck: number): Board {
	const {name, reshuffle, cards: numbers} = CLASSIC.decks[deck];
	const cards = numbers
		.map(card => CLASSIC.cards[card])
		.flatMap(card => {
			const [effect] = card.effects;
			if (card.isRelease || effect.kind === 'goToJail') return board.jail === undefined ? [] : [card];
			if ('amount' in effect) return [{...card, effects: [{...effect, amount: scaled(board, effect.amount)}]}];
			return 'targets' in effect && effect.targets[0] === 0 ? [card] : [];
		});
	const added = {name, reshuffle, cards: cards.map((_, at) => board.cards.length + at)};
	return {...board, cards: [...board.cards, ...cards], decks: [...board.decks, added]};
}

type Change = (space: number) => Board;

function changesFor(board: Board): Map<string, Change> {
	const become = (base: Board, space: number, effects: Effect[], figures?: ReturnType<typeof figuresFor>): Board =>
		replaceSpace({...base, jail: base.jail === space ? undefined : base.jail}, space, {
			...base.spaces[space],
			deed: figures?.deed,
			color: figures?.color,
			effects,
		});
	const deeds = (['houses', 'owned', 'dice'] as const).map((rentBy): [string, Change] => [
		DEED_KINDS[rentBy],
		space => become(board, space, [], figuresFor(board, space, rentBy)),
	]);
	const draws = (board.decks.length > 0 ? board : CLASSIC).decks.map(({name}, deck): [string, Change] => [
		deckKind(name),
		space =>
			board.decks.length > 0
				? become(board, space, [{kind: 'draw', deck}])
				: become(withClassicDeck(board, deck), space, [{kind: 'draw', deck: 0}]),
	]);
	const effects: Effect[] = [
		{kind: 'pay', amount: scaled(board, 100)},
		{kind: 'collect', amount: scaled(board, 100)},
		{kind: 'goToJail'},
		{kind: 'jackpot'},
		{kind: 'wait', turns: 1},
		{kind: 'move', steps: 1},
	];
	return new Map([
		...deeds,
		...draws,
		['Jail', space => ({...become(board, space, []), jail: space})],
		...effects.map((effect): [string, Change] => [
			EFFECT_KINDS[effect.kind] ?? '',
			space => become(board, space, [effect]),
		]),
		['Rest', space => become(board, space, [])],
	]);
}

export function kindsFor(board: Board): string[] {
	return [...changesFor(board).keys()];
}

function nameFor(board: Board, kind: string): string {
	if (Object.values<string>(DEED_KINDS).includes(kind)) return `New ${kind.toLowerCase()}`;
	return [...board.decks, ...CLASSIC.decks].find(({name}) => deckKind(name) === kind)?.name ?? kind;
}

/** A name that only says what the space is changes with it, so that no Chance is left for sale. */
export function withKind(board: Board, space: number, kind: string): Board {
	if (kind === kindOf(board, space)) return board;
	refuseAtStart(space, 'anything else');
	const changed = changesFor(board).get(kind)?.(space) ?? board;
	const stockNames = [
		...kindsFor(board).map(each => nameFor(board, each)),
		...CLASSIC.spaces.flatMap(({name, deed}) => (deed ? [] : name)),
	];
	const renamed = (edited: Board, at: number): Board =>
		stockNames.includes(board.spaces[at].name) ? renameSpace(edited, at, nameFor(edited, kindOf(edited, at))) : edited;
	// There is one jail, so the old one becomes a rest.
	return renamed(kind === 'Jail' && board.jail !== undefined ? renamed(changed, board.jail) : changed, space);
}

/** The board with a street after the given space, which is like the street closest to it. */
export function addStreet(board: Board, after: number): Board {
	return withKind(insertSpace(board, after, NEW_STREET), after + 1, DEED_KINDS.houses);
}
