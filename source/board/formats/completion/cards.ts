import {writeDecks} from '../../decks.ts';
import type {DeckDocument, Target} from '../../schema.ts';
import type {SpaceKind} from '../../words/language.ts';
import {asFarAlong, CLASSIC, CLASSIC_KINDS, scaled} from './classic.ts';

type CardDocument = DeckDocument['cards'][number];

const [CHANCE, CHEST] = writeDecks(CLASSIC);
export const DECK_NAMES = {chance: CHANCE.name, chest: CHEST.name};

function spacesOf(kinds: readonly SpaceKind[], kind: SpaceKind): number[] {
	return kinds.flatMap((other, space) => (other === kind ? [space] : []));
}

/** A card that leads to any of a kind still does. One that leads to a single space finds the one as far along. */
function retarget(targets: Target | Target[], kinds: readonly SpaceKind[]): number[] {
	const [first] = [targets].flat();
	const space = typeof first === 'number' ? first : CLASSIC.spaces.findIndex(({name}) => name === first);
	const [theirs, ours] = [CLASSIC_KINDS, kinds].map(all => spacesOf(all, CLASSIC_KINDS[space]));
	return Array.isArray(targets) || ours.length === 0 ? ours : [asFarAlong(ours, theirs.indexOf(space), theirs.length)];
}

function fitCard(card: CardDocument, kinds: readonly SpaceKind[], scale: number): CardDocument[] {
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
export function decksFor(kinds: readonly SpaceKind[], scale: number): DeckDocument[] {
	const decks = [...(kinds.includes('chance') ? [CHANCE] : []), ...(kinds.includes('chest') ? [CHEST] : [])];
	return decks.map(deck => ({...deck, cards: deck.cards.flatMap(card => fitCard(card, kinds, scale))}));
}
