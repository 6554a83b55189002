import type {Board, Card} from '../../engine/index.ts';
import {cardBlanks} from '../../text/card-blanks.ts';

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

/** The card with blanks wherever its text spells out its own target or amount, so that it follows them from now on. */
function withBlanks(board: Board, card: Card): Card {
	if (card.text === undefined) return card;
	// Neither a group nor the jail is surely meant by its name, which may be any ordinary word.
	const effects = card.effects.filter(({kind}) => kind !== 'goToJail');
	const spelt = [...cardBlanks(board, effects)].filter(([blank]) => blank !== 'group');
	const blanks = new Map(spelt.map(([blank, text]) => [text, `{${blank}}`]));
	// "Go" is also the verb that opens many a card.
	const text = card.text.replaceAll(wholePhrases(blanks.keys()), (found, at: number, whole: string) => {
		const blank = blanks.get(found) ?? found;
		const isVerb = found === 'Go' && /^ \p{Ll}/u.test(whole.slice(at + 2)) && /(?:^|[.!?:] )$/.test(whole.slice(0, at));
		return isVerb || whole.includes(blank) ? found : blank;
	});
	return {...card, text};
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
	const mentions = wholePhrases(gone.keys());
	const cards = withFollowingCards(board).cards.map(card => ({
		...card,
		text: card.text?.replaceAll(mentions, old => gone.get(old) ?? old),
	}));
	return {...board, spaces, cards};
}

export function renameSpace(board: Board, space: number, name: string): Board {
	return renameSpaces(board, new Map([[space, name]]));
}
