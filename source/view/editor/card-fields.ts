import {fold} from '../../base/clean.ts';
import {briefMoney} from '../../base/money.ts';
import {range} from '../../base/numbers.ts';
import {capitalize, count} from '../../base/words.ts';
import {fillBlanks} from '../../board/card-blanks.ts';
import {
	cardsOf,
	EMPTY_CARD,
	renameDeck,
	replaceCard,
	reworded,
	withAction,
	type CardPlace,
} from '../../board/editing/decks.ts';
import type {Field} from '../../board/editing/field.ts';
import {sumsIn} from '../../board/editions/mismatches.ts';
import {LIMITS} from '../../board/limits.ts';
import type {Board, Card, Effect} from '../../game/engine/index.ts';
import {cardText} from '../sentences/spaces.ts';
import {actionFields, nameTargets, NOTHING} from './action-fields.ts';

export const ACTION_FIELD = 'does0';
const RELEASE = 'Get out of jail free';

export function textFieldId(card: number): string {
	return `card${card}`;
}

function textField(board: Board, place: CardPlace): Field {
	const number = board.decks[place.deck].cards.at(place.card);
	const card = number === undefined ? EMPTY_CARD : board.cards[number];
	return {
		id: textFieldId(place.card),
		label: 'Text',
		value: fillBlanks(board, card.text ?? '', card.effects),
		placeholder: number === undefined ? 'Type or paste here to add cards' : cardText(board, number),
		about: 'Type it as it should read, or Backspace to amend it. Left empty, it says what the card does.',
		write: typed => replaceCard(board, place, reworded(board, card, typed)),
	};
}

/** The form for a deck: its name, the text of each card, and an empty line for adding another. */
export function deckFields(board: Board, deck: number): Field[] {
	const {name, cards} = board.decks[deck];
	const about = 'Type to reword it, Backspace to amend it, or paste a list of texts. Enter chooses what it does.';
	return [
		{
			id: 'deck',
			label: 'Deck',
			value: name,
			about: "The deck's name. Spaces that are called after it follow.",
			write: typed => renameDeck(board, deck, typed),
		},
		...range(0, cards.length + 1).map(card => ({
			...textField(board, {deck, card}),
			about: card < cards.length ? about : 'Type a new card, or paste a list of texts.',
		})),
	];
}

/** The amount that a card's text spells out, if there is just one. */
function amountWrittenOn(board: Board, {text = ''}: Card): number | undefined {
	const sums = sumsIn(board, text);
	const amount = sums.length === 1 ? sums[0].value : 0;
	return Number.isInteger(amount) && amount > 0 && amount <= LIMITS.amount ? amount : undefined;
}

/** The form for one card. */
export function cardFields(board: Board, place: CardPlace): Field[] {
	const card = cardsOf(board, place.deck)[place.card];
	const act = (effects: readonly Effect[], isRelease = false): Board =>
		replaceCard(board, place, withAction(board, card, {effects, isRelease}));
	const [first, ...rest] = actionFields(board, card.isRelease ? [] : card.effects, act, {
		written: amountWrittenOn(board, card),
	});
	const action: Field = {
		...first,
		value: card.isRelease ? RELEASE : first.value,
		choices: first.choices?.toSpliced(-1, 0, RELEASE),
		write: typed =>
			fold(typed).length > 1 && fold(RELEASE).startsWith(fold(typed)) ? act([], true) : first.write(typed),
	};
	return [textField(board, place), action, ...rest];
}

function briefly(board: Board, effect: Effect): string {
	if ('amount' in effect)
		return `${effect.kind.startsWith('pay') ? '-' : '+'}${briefMoney(board, effect.amount)}${effect.kind.endsWith('Each') ? ' each player' : ''}`;
	if ('targets' in effect) return `→ ${nameTargets(board, effect.targets)}`;
	if (effect.kind === 'repairs') return `-${briefMoney(board, effect.house)} a house`;
	if (effect.kind === 'move') return `${effect.steps < 0 ? 'back' : 'forward'} ${Math.abs(effect.steps)}`;
	if (effect.kind === 'wait') return `miss ${count(effect.turns, 'turn')}`;
	return {jackpot: 'the pot', freeHouse: 'a free house', goToJail: '→ jail', roll: 'roll a die', draw: 'a card'}[
		effect.kind
	];
}

/** What a card does, in the few words that fit beside its text. */
export function actionInBrief(board: Board, {isRelease, effects}: Card): string {
	return isRelease ? 'Out of jail' : capitalize(effects.map(effect => briefly(board, effect)).join(', ')) || NOTHING;
}
