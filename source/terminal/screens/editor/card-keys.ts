// The keys and commands that are particular to a deck and its cards.
import {InputError} from '../../../base/errors.ts';
import {clamp} from '../../../base/numbers.ts';
import {deckAt, insertCard, pasteTexts, removeCard, textsOf} from '../../../board/editing/decks.ts';
import {spaceAfter} from '../../../game/engine/index.ts';
import {ACTION_FIELD, textFieldId} from '../../../view/editor/card-fields.ts';
import type {Keystroke} from '../../device/keys.ts';
import {
	atCard,
	chosenCard,
	fieldOf,
	isAmongCards,
	settledBoard,
	takePending,
	typing,
	withBoard,
	type EditorState,
} from './editor-state.ts';

function deckSize(state: EditorState): number {
	return settledBoard(state).decks[state.deck].cards.length;
}

/** From the board to the deck of the chosen space, or else the last deck that was open. And from a deck back. */
export function toggleCards(state: EditorState): EditorState {
	if (isAmongCards(state)) return {...state, form: 'space'};
	const board = settledBoard(state);
	if (board.decks.length === 0)
		throw new InputError('This board has no cards yet. Set the kind of a space to Chance card, and it gets a deck.');
	return atCard(state, {deck: deckAt(board, state.space) ?? Math.min(state.deck, board.decks.length - 1), card: 0});
}

export function openCard(state: EditorState, card: number): EditorState {
	return {...state, form: 'card', card, field: ACTION_FIELD};
}

export function addCard(state: EditorState): EditorState {
	const place = {deck: state.deck, card: Math.min(chosenCard(state) + 1, deckSize(state))};
	const added = withBoard(openCard(state, place.card), insertCard(settledBoard(state), place));
	return {
		...added,
		field: textFieldId(place.card),
		message: {text: 'Added a card. Type its text, and choose what it does.'},
	};
}

export function dropCard(state: EditorState): EditorState {
	const [{deck}, card] = [state, chosenCard(state)];
	if (card < 0 || card === deckSize(state)) throw new InputError('Choose the card to remove first.');
	const removed = withBoard(state, removeCard(settledBoard(state), {deck, card}));
	return {
		...atCard(removed, {deck, card: Math.min(card, deckSize(removed) - 1)}),
		message: {text: `Removed card ${card + 1}. Ctrl-U undoes that.`},
	};
}

function afterPaste(state: EditorState, texts: readonly string[]): EditorState {
	const place = {deck: state.deck, card: Math.max(0, chosenCard(state))};
	const {board, summary} = pasteTexts(settledBoard(state), place, texts);
	return {...withBoard(atCard(state, place), board), message: {text: summary}};
}

/** The state after a key, or nothing if the key does what it does in any form. */
export function afterCardKey(state: EditorState, {name, text}: Keystroke): EditorState | undefined {
	const {form, mode, deck} = state;
	const card = chosenCard(state);
	if (name === 'paste' && (form === 'deck' || fieldOf(state).id === textFieldId(card))) {
		const texts = textsOf(text);
		if (texts.length > 1) return afterPaste(state, texts);
		return mode.kind === 'browsing' ? {...state, mode: typing(texts.join(''))} : undefined;
	}

	if (mode.kind === 'typing') {
		// A new card is opened, since it does nothing yet.
		const isNew = name === 'enter' && card === deckSize(state) && mode.line.before + mode.line.after !== '';
		return isNew ? openCard(takePending(state), card) : undefined;
	}

	const by = name === 'left' ? -1 : name === 'right' ? 1 : 0;
	if (form === 'card') {
		if (name === 'escape') return atCard(state, {deck, card});
		const next = clamp(card + by, 0, deckSize(state) - 1);
		return by === 0 ? undefined : {...state, card: next};
	}

	if (by !== 0) return atCard(state, {deck: spaceAfter(deck, by, settledBoard(state).decks.length), card: 0});
	if (name !== 'enter' || card < 0) return undefined;
	return card === deckSize(state) ? addCard(state) : openCard(state, card);
}
