import {clamp} from '../../../base/numbers.ts';
import type {Board, Deed} from '../../../game/engine/index.ts';
import {BUILT_IN} from '../../built-in.ts';
import {colorNamedBy} from '../../colors.ts';
import {writeDecks} from '../../document.ts';
import {kindOfSpace} from '../../editions/placing.ts';
import type {FilePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {DeckDocument, Target} from '../../schema.ts';
import {median, tidy} from '../../suited-money.ts';
import type {NamedKind} from '../../words/language.ts';
import {colorOfWord, hexOf} from '../../words/meanings.ts';
import type {Cell} from '../source.ts';

/** A space as far as its file describes it. Classic supplies the rest. */
export type SpaceDraft = {
	readonly name: Cell;
	readonly kind: NamedKind;
	readonly heading?: string;
	readonly position?: Cell;
	readonly set?: string;
	readonly color?: string;
	readonly short?: string;
	readonly owner?: number;
	readonly price?: number;
	/** From the bare rent up, with a hole for each that is not given. */
	readonly rents?: ReadonlyArray<number | undefined>;
	readonly housePrice?: number;
	/** A tax's fee, or a wait's turns. */
	readonly amount?: number;
	/** Where each key came from, as in `SpaceEntry`. */
	readonly places?: Readonly<Record<string, FilePlace>>;
};

export const [CLASSIC]: Board[] = [BUILT_IN.get('classic') ?? []].flat();

export const CLASSIC_KINDS = CLASSIC.spaces.map((_, space) => kindOfSpace(CLASSIC, space));

export function classicDeeds(kind: NamedKind): Deed[] {
	return CLASSIC.spaces.flatMap(({deed}, space) => (deed && CLASSIC_KINDS[space] === kind ? [deed] : []));
}

export const CLASSIC_STREETS = classicDeeds('street');

export const CLASSIC_TAXES = CLASSIC.spaces.flatMap(({effects}) =>
	effects.flatMap(effect => (effect.kind === 'pay' ? [effect.amount] : [])),
);

/** The item that stands as far along one row as `index` does along a row of `length`. */
export function asFarAlong<Item>(items: readonly Item[], index: number, length: number): Item {
	return items[Math.round((index * (items.length - 1)) / Math.max(1, length - 1))];
}

/** A little wider than Classic's own prices. */
const USUAL_PRICES = {least: 50, most: 450};

/** How many times Classic's the file's amounts are. A few cheap streets are Classic's cheap streets, not a smaller scale. */
export function scaleOf(prices: readonly number[]): number {
	if (prices.length === 0) return 1;
	const ratio = median(prices) / median(CLASSIC_STREETS.map(({price}) => price));
	const power = 10 ** Math.round(Math.log10(ratio) + 0.1);
	const usual = prices.filter(price => price >= USUAL_PRICES.least * power && price <= USUAL_PRICES.most * power);
	return usual.length >= prices.length * 0.9 ? power : tidy(ratio * 100) / 100;
}

export function scaled(amount: number, scale: number): number {
	return clamp(Math.round(amount * scale), 1, LIMITS.amount);
}

/** The colour to paint a space in, from a colour's name in any language or its code. */
export function paintOf(text: string): string | undefined {
	return hexOf(text) ?? colorNamedBy(colorOfWord(text) ?? '');
}

type CardDocument = DeckDocument['cards'][number];

const [CHANCE, CHEST] = writeDecks(CLASSIC);
export const FORTUNE_DECKS = [BUILT_IN.get('fortune') ?? []].flat().flatMap(writeDecks);
export const DECK_NAMES = {chance: CHANCE.name, chest: CHEST.name, fortune: FORTUNE_DECKS[0].name};

function spacesOf(kinds: readonly NamedKind[], kind: NamedKind): number[] {
	return kinds.flatMap((other, space) => (other === kind ? [space] : []));
}

/** A card that leads to any of a kind still does. One that leads to a single space finds the one as far along. */
function retarget(targets: Target | Target[], kinds: readonly NamedKind[]): number[] {
	const [first] = [targets].flat();
	const space = typeof first === 'number' ? first : CLASSIC.spaces.findIndex(({name}) => name === first);
	const [theirs, ours] = [CLASSIC_KINDS, kinds].map(all => spacesOf(all, CLASSIC_KINDS[space]));
	return Array.isArray(targets) || ours.length === 0 ? ours : [asFarAlong(ours, theirs.indexOf(space), theirs.length)];
}

function fitCard(card: CardDocument, kinds: readonly NamedKind[], scale: number): CardDocument[] {
	const {advance, move, repairs, diceTimes} = card;
	const targets = advance === undefined ? undefined : retarget(advance, kinds);
	// A step from one Chance on to another could go on for ever.
	const canLoop =
		move !== undefined && spacesOf(kinds, 'chance').some(space => kinds.at((space + move) % kinds.length) === 'chance');
	if (targets?.length === 0 || canLoop || ((card.goToJail ?? card.release) && !kinds.includes('jail'))) return [];
	const fitted = {...card, ...(targets && {advance: targets})};
	for (const key of ['pay', 'collect', 'payEach', 'collectEach'] as const) {
		const amount = card[key];
		if (amount !== undefined) fitted[key] = scaled(amount, scale);
	}

	if (repairs) fitted.repairs = {house: scaled(repairs.house, scale), hotel: scaled(repairs.hotel, scale)};
	if (diceTimes !== undefined && scale !== 1) {
		fitted.diceTimes = Math.min(1_000_000, scaled(diceTimes, scale));
		// Its text spells out Classic's multiple.
		delete fitted.text;
	}

	return [fitted];
}

/** Classic's decks that the board draws from, at its scale, without the cards that have nowhere to lead on it. */
export function decksFor(kinds: readonly NamedKind[], scale: number): DeckDocument[] {
	const decks = [...(kinds.includes('chance') ? [CHANCE] : []), ...(kinds.includes('chest') ? [CHEST] : [])];
	return decks.map(deck => ({...deck, cards: deck.cards.flatMap(card => fitCard(card, kinds, scale))}));
}
