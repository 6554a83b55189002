import type {Board, Card} from '../../game/engine/index.ts';
import {cardBlanks} from '../card-blanks.ts';
import {LIMITS} from '../limits.ts';

/** Finds any of the phrases where it stands whole, so that neither "Go" in "Gold" nor "$5" in "$5,000" counts. */
export function wholePhrases(phrases: Iterable<string>): RegExp {
	const choices = [...phrases]
		.sort((a, b) => b.length - a.length)
		.map(phrase => phrase.replaceAll(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`));
	return new RegExp(
		String.raw`(?<![\p{L}\p{N}{]|\d[,.])(?:${choices.join('|') || '(?!)'})(?![\p{L}\p{N}}]|[,.]\d)`,
		'gu',
	);
}

/** A text that has grown too long for a file stays as it was. */
function withText(card: Card, text: string | undefined): Card {
	return text === undefined || text.length > LIMITS.cardText ? card : {...card, text};
}

function opensSentence(text: string, at: number): boolean {
	return /(?:^|[.!?:] )$/.test(text.slice(0, at));
}

/** The card with blanks wherever its text spells out its own target or amount, so that it follows them from now on. */
export function withBlanks(board: Board, card: Card): Card {
	if (card.text === undefined) return card;
	// Neither a group nor the jail is surely meant by its name, which may be any ordinary word.
	const effects = card.effects.filter(({kind}) => kind !== 'goToJail');
	const spelt = [...cardBlanks(board, effects)].filter(([blank]) => blank !== 'group');
	const blanks = new Map(spelt.map(([blank, text]) => [text, `{${blank}}`]));
	// "Go" is also the verb that opens many a card.
	const text = card.text.replaceAll(wholePhrases(blanks.keys()), (found, at: number, whole: string) => {
		const blank = blanks.get(found) ?? found;
		const isVerb = found === 'Go' && /^ \p{Ll}/u.test(whole.slice(at + 2)) && opensSentence(whole, at);
		return isVerb || whole.includes(blank) ? found : blank;
	});
	return withText(card, text);
}

/** The board with cards that follow its names and its currency. They read as they did. */
export function withFollowingCards(board: Board): Board {
	return {...board, cards: board.cards.map(card => withBlanks(board, card))};
}

/** Gives spaces new names, by their numbers. Their short names are derived afresh, and the cards follow. */
export function renameSpaces(board: Board, names: ReadonlyMap<number, string>): Board {
	const changes = new Map([...names].filter(([space, name]) => board.spaces[space].name !== name));
	if (changes.size === 0) return board;
	const spaces = board.spaces.map((space, index) => {
		const name = changes.get(index);
		return name === undefined ? space : {...space, name, short: undefined};
	});
	// A card may also mention a property that it does not lead to.
	const gone = new Map(
		[...changes].filter(([space]) => board.spaces[space].deed).map(([space, name]) => [board.spaces[space].name, name]),
	);
	for (const {name} of spaces.filter((_, index) => !changes.has(index))) gone.delete(name);
	const mentions = wholePhrases(gone.keys());
	// A street may be called "The" for a moment, so a word counts only if its capital marks it as a name.
	const renamed = (old: string, at: number, text: string): string =>
		/^\p{Ll}/u.test(old) || (opensSentence(text, at) && !/ \P{Ll}/u.test(old)) ? old : (gone.get(old) ?? old);
	const cards = withFollowingCards(board).cards.map(card => withText(card, card.text?.replaceAll(mentions, renamed)));
	return {...board, spaces, cards};
}

export function renameSpace(board: Board, space: number, name: string): Board {
	return renameSpaces(board, new Map([[space, name]]));
}
