import {quote} from '../base/clean.ts';
import type {Board, Card, Deck} from '../game/engine/index.ts';
import {readEffects, writeEffects, type Scope} from './effects.ts';
import type {DeckDocument} from './schema.ts';

export function readDecks(documents: readonly DeckDocument[], scope: Scope): Pick<Board, 'decks' | 'cards'> {
	const cards: Card[] = [];
	const decks = documents.map((document, index): Deck => {
		const path = ['decks', index];
		if (documents.findIndex(({name}) => name === document.name) < index) {
			scope.findings.push({
				path,
				message: `found the deck ${quote(document.name)} a second time, expected each name once.`,
			});
		}

		const numbers = document.cards.map(({text, release = false, ...keys}, at) => {
			const effects = readEffects(keys, [...path, 'cards', at], {...scope, decks: undefined});
			return cards.push({text, isRelease: release, effects}) - 1;
		});
		return {name: document.name, reshuffle: document.reshuffle ?? false, cards: numbers};
	});
	return {decks, cards};
}

export function writeDecks({spaces, decks, cards}: Board): DeckDocument[] {
	const names = spaces.map(space => space.name);
	return decks.map(deck => ({
		name: deck.name,
		...(deck.reshuffle && {reshuffle: true}),
		cards: deck.cards.map(card => {
			const {text, isRelease, effects} = cards[card];
			return {...(text && {text}), ...(isRelease && {release: true}), ...writeEffects(effects, names, decks)};
		}),
	}));
}
