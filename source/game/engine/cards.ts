import type {Effect} from './data/board.ts';
import {BANK, type MutableGame, type State} from './data/state.ts';

const UNSEEN = 0;

export function releaseCardsOf({cardHolder}: State, player: number): number[] {
	const held: number[] = [];
	for (let card = 0; card < cardHolder.length; card++) if (cardHolder[card] === player) held.push(card);
	return held;
}

export function returnCard({state}: MutableGame, card: number): void {
	let last = UNSEEN;
	for (const place of state.cardOrder) last = Math.max(last, place);
	state.cardHolder[card] = BANK;
	state.cardOrder[card] = last + 1;
}

/**
 * The top card. No order is fixed in advance, so there is none to peek at: each unseen card is as likely as the next,
 * which is what a shuffle gives, and once all are seen they come round in the order that they went under.
 */
function topCard({board, state, random}: MutableGame, deck: number): number | undefined {
	const {cards, reshuffle} = board.decks[deck];
	const drawable: number[] = [];
	let oldest = -1;
	for (const card of cards) {
		if (state.cardHolder[card] !== BANK) continue;
		const place = state.cardOrder[card];
		if (place === UNSEEN || reshuffle) drawable.push(card);
		else if (oldest === -1 || place < state.cardOrder[oldest]) oldest = card;
	}

	if (drawable.length > 0) return drawable[random.card(deck, drawable.length)];
	return oldest === -1 ? undefined : oldest;
}

/** Draws a card, and gives its effects. A deck whose cards are all being held has none. */
export function drawCard(game: MutableGame, player: number, deck: number): readonly Effect[] {
	const card = topCard(game, deck);
	if (card === undefined) return [];
	const {isRelease, effects} = game.board.cards[card];
	game.events?.push({kind: 'drew', player, deck, card});
	if (isRelease) [game.state.cardHolder[card], game.state.cardOrder[card]] = [player, UNSEEN];
	else if (!game.board.decks[deck].reshuffle) returnCard(game, card);
	return effects;
}
