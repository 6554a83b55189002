import {clean, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {range} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import type {Board, Card} from '../../game/engine/index.ts';
import {CARD_BLANK, cardBlanks, fillBlanks} from '../card-blanks.ts';
import {renameSpaces, wholePhrases, withBlanks} from '../editions/rename.ts';
import {CLASSIC} from '../formats/completion/classic.ts';
import {LIMITS} from '../limits.ts';
import {readName, readText} from './field.ts';

/** A card, by its deck and its place in that deck. */
export type CardPlace = {readonly deck: number; readonly card: number};

export const EMPTY_CARD: Card = {text: undefined, isRelease: false, effects: []};

export function cardsOf({decks, cards}: Board, deck: number): Card[] {
	return decks[deck].cards.map(card => cards[card]);
}

/** The deck that a space draws from. */
export function deckAt({spaces}: Board, space: number): number | undefined {
	return spaces[space].effects.find(effect => effect.kind === 'draw')?.deck;
}

function withCards(board: Board, deck: number, cards: readonly Card[]): Board {
	if (cards.length === 0) throw new InputError('A deck needs at least one card.');
	if (cards.length > LIMITS.cards)
		throw new InputError(`A deck holds at most ${LIMITS.cards} cards, and this would make ${cards.length}.`);
	const piles = board.decks.map((_, at) => (at === deck ? cards : cardsOf(board, at)));
	const decks = board.decks.map((each, at) => {
		const first = piles.slice(0, at).flat().length;
		return {...each, cards: range(first, first + piles[at].length)};
	});
	return {...board, decks, cards: piles.flat()};
}

/** The place after a deck's last card adds one. */
export function replaceCard(board: Board, {deck, card}: CardPlace, next: Card): Board {
	return withCards(board, deck, cardsOf(board, deck).toSpliced(card, 1, next));
}

export function insertCard(board: Board, {deck, card}: CardPlace): Board {
	return withCards(board, deck, cardsOf(board, deck).toSpliced(card, 0, EMPTY_CARD));
}

export function removeCard(board: Board, {deck, card}: CardPlace): Board {
	return withCards(board, deck, cardsOf(board, deck).toSpliced(card, 1));
}

/** The spaces that were called after the deck take its new name too. */
export function renameDeck(board: Board, deck: number, typed: string): Board {
	const name = readName(typed, "A deck's name");
	if (board.decks.some((other, at) => at !== deck && other.name === name))
		throw new InputError(`There is a deck called ${quote(name)} already.`);
	const namesakes = range(0, board.spaces.length).filter(
		space => deckAt(board, space) === deck && board.spaces[space].name === board.decks[deck].name,
	);
	const renamed = renameSpaces(board, new Map(namesakes.map(space => [space, name])));
	return {...renamed, decks: board.decks.with(deck, {...board.decks[deck], name})};
}

/** A card is typed as it will read. Its own amounts and places become blanks, so that they follow later changes. */
export function reworded(board: Board, card: Card, typed: string): Card {
	const text = readText(typed, 'A card', LIMITS.cardText);
	const next = withBlanks(board, {...card, text: text || undefined});
	// A set's name may be an ordinary word, so it is a blank only on a card that had it as one.
	const group = card.text?.includes('{group}') ? cardBlanks(board, card.effects).get('group') : undefined;
	const following = group && next.text?.replaceAll(wholePhrases([group]), '{group}');
	return following && following.length <= LIMITS.cardText ? {...next, text: following} : next;
}

function gistOf({isRelease, effects}: Card): string {
	return [isRelease, ...effects.map(({kind}) => kind)].join();
}

/** The card doing something else. Its author's words stay, but Classic's go when they tell of another thing. */
export function withAction(board: Board, card: Card, action: Omit<Card, 'text'>): Card {
	const next = {...withBlanks(board, card), ...action};
	const isStock = CLASSIC.cards.some(({text}) => text === card.text);
	if (next.text === undefined || (isStock && gistOf(next) !== gistOf(card))) return {...next, text: undefined};
	const blanks = cardBlanks(board, next.effects);
	const text = next.text.replaceAll(CARD_BLANK, (written, blank: string) =>
		blanks.has(blank) ? written : fillBlanks(board, written, card.effects),
	);
	return withBlanks(board, {...next, text: readText(text, 'A card', LIMITS.cardText)});
}

const BULLET = /^(?:[•◦▪●·‣]\s*|[-*+–—]\s+)(?:\[[ x]\]\s*)?/;
const NUMBER = /^(?:\(?\d{1,3}[.):](?!\d)|#\d{1,3}\b[.:]?|\d{1,3} [-–—] )\s*/;
const QUOTED = /^(?:"((?:[^"]|"")*)"|[“„]([^“”]*)[”“]|‘(.*)’|'(.*)'|«([^»]*)»),?$/;
/** A row of a sheet whose first cell only counts the rows. */
const COUNTING_CELL = /^\s*\d{1,3}\t/;
/** A line, or a sheet's cell that has several lines inside its quotes. */
const ITEM = /^"(?:[^"]|"")*"(?=[ \t]*$)|.+/gm;

/** The texts of a pasted list, without its numbers, bullets and quotes. */
export function textsOf(paste: string): string[] {
	return (paste.match(ITEM) ?? []).flatMap(item => {
		const text = clean(item.replace(COUNTING_CELL, '').replaceAll(/\s+/g, ' ')).replace(BULLET, '').replace(NUMBER, '');
		const inside = QUOTED.exec(text)?.slice(1).join('').replaceAll('""', '"');
		return (inside ?? text).trim() || [];
	});
}

/** Rewords the cards from the given one on. Texts beyond the last card become new cards. */
export function pasteTexts(
	board: Board,
	{deck, card: from}: CardPlace,
	pasted: readonly string[],
): {readonly board: Board; readonly summary: string} {
	const heading = pasted.length > 1 && pasted[0].endsWith(':') ? pasted[0] : undefined;
	const texts = pasted.slice(heading ? 1 : 0);
	const long = texts.findIndex(text => text.length > LIMITS.cardText);
	if (long !== -1)
		throw new InputError(
			`Nothing was pasted: text ${long + 1} has ${texts[long].length} characters, and a card holds ${LIMITS.cardText}.`,
		);
	const old = cardsOf(board, deck);
	// This refuses a list that is too long before any of it is read.
	withCards(board, deck, [...old.slice(0, from), ...texts.map(() => EMPTY_CARD)]);
	const cards = texts.map((text, at) => reworded(board, old.at(from + at) ?? EMPTY_CARD, text));
	const added = Math.max(0, from + texts.length - old.length);
	const sentences = [
		heading && `Left out the heading ${quote(heading)}.`,
		added < texts.length && `Reworded ${count(texts.length - added, 'card')}.`,
		added > 0 && `Added ${count(added, 'card')}, with nothing to do yet.`,
		'Enter on a card chooses what it does.',
	];
	return {
		board: withCards(board, deck, old.toSpliced(from, cards.length, ...cards)),
		summary: sentences.filter(Boolean).join(' '),
	};
}
