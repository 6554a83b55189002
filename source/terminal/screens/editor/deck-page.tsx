// A deck, or one of its cards, which takes the board's place in the editor.
import {type ReactNode} from 'react';
import {padStart, widest, widthOf, wrap} from '../../../base/width.ts';
import {count} from '../../../base/words.ts';
import type {BoardRemark} from '../../../board/editing/check.ts';
import {cardsOf, type CardPlace} from '../../../board/editing/decks.ts';
import type {Field} from '../../../board/editing/field.ts';
import type {Board, Card} from '../../../game/engine/index.ts';
import {actionInBrief} from '../../../view/editor/card-fields.ts';
import {cardText} from '../../../view/sentences/spaces.ts';
import type {EditedLine} from '../../device/line-editing.ts';
import type {Rect} from '../../layout/geometry.ts';
import {grounded} from '../../layout/style/look.ts';
import {ACCENT, GAIN, GROUNDS, LOSS, UNCERTAIN} from '../../layout/style/palette.ts';
import {BLANK, BOLD, center, DIM, framed, line, spread, type Line, type Style} from '../../layout/style/spans.ts';
import {Block, Place, useLook} from '../parts/lines.tsx';
import {TypedLine} from '../parts/text-field.tsx';
import {useScroll} from './panes.tsx';

/** The columns before a card's text: the cursor, its number and its mark. */
const INDENT = 7;
const MARK: Line = line('!', {...ACCENT, inverse: true});
const CARD_ROWS = 7;
/** A list that has made way for a menu leaves out what the cards do. */
const ROOM_FOR_ACTIONS = 60;

function actionStyle({isRelease, effects: [first]}: Card): Style {
	if (isRelease) return GAIN;
	if (!first) return DIM;
	if (/^(?:collect|jackpot|freeHouse)/.test(first.kind)) return GAIN;
	return /^(?:pay|repairs|goToJail|wait)/.test(first.kind) ? LOSS : UNCERTAIN;
}

type TabsProps = {
	readonly board: Board;
	readonly deck: number;
	readonly at: Rect;
	readonly onPick: (deck: number) => void;
};

/** The decks' names, with the open one lit. They start from that one if there is no room for those before it. */
export function DeckTabs({board, deck, at, onPick}: TabsProps): ReactNode {
	const look = useLook();
	const size = line(` ${count(board.decks[deck].cards.length, 'card')} `);
	const names = board.decks.map(({name}) => ` ${name} `);
	const first = widthOf(names.slice(0, deck + 1).join('') + size[0].text) > at.width ? deck : 0;
	const tabs = names.flatMap((name, each) =>
		each < first ? [] : line(name, each === deck ? {bold: true, inverse: true} : DIM),
	);
	const pick = ({column}: {readonly column: number}): void => {
		const picked = names.findIndex((_, each) => column < widthOf(names.slice(first, each + 1).join('')));
		if (picked !== -1) onPick(picked);
	};

	return <Block at={at} lines={[grounded(look, spread(tabs, size, at.width), GROUNDS.heading)]} onClick={pick} />;
}

type ListProps = {
	readonly board: Board;
	readonly deck: number;
	/** The deck's name, each card's text, and the line for a new card. */
	readonly fields: readonly Field[];
	readonly cursor: string;
	readonly isActive: boolean;
	readonly typed: EditedLine | undefined;
	readonly remarks: readonly BoardRemark[];
	readonly at: Rect;
	readonly onPick: (field: Field) => void;
	readonly onOpen: (card: number) => void;
};

/** A line for each card, with its text and what it does. A click on the latter opens the card. */
export function DeckList({
	board,
	deck,
	fields,
	cursor,
	isActive,
	typed,
	remarks,
	at,
	onPick,
	onOpen,
}: ListProps): ReactNode {
	const index = fields.findIndex(({id}) => id === cursor);
	const first = useScroll(index, at.height, fields.length);
	const cards = cardsOf(board, deck);
	const actions = cards.map(card => actionInBrief(board, card));
	const actionWidth = at.width < ROOM_FOR_ACTIONS ? 0 : Math.min(widest(actions) + 2, Math.floor(at.width / 4));
	const textWidth = at.width - INDENT - actionWidth;
	const shown = fields.slice(first, first + at.height);
	const row = (field: Field, down: number): Line => {
		const card = first + down - 1;
		const isChosen = isActive && field.id === cursor;
		const hasMore = down === at.height - 1 && first + at.height < fields.length;
		const mark = isChosen ? '❯' : down === 0 && first > 0 ? '↑' : hasMore ? '↓' : ' ';
		const isDoubted = remarks.some(({place}) => place?.deck === deck && place.card === card);
		const label = card < 0 ? ' Deck' : padStart(card < cards.length ? String(card + 1) : '+', 3);
		const lead = [...line(mark + label, isChosen ? BOLD : DIM), ...(isDoubted ? [...line(' '), ...MARK] : [])];
		const start = spread(lead, BLANK, INDENT);
		if (isChosen && typed) return start;
		const style = isChosen ? {bold: true, inverse: true} : field.value === '' ? DIM : card < 0 ? BOLD : {};
		const action = card < 0 || card >= cards.length ? BLANK : line(` ${actions[card]}`, actionStyle(cards[card]));
		return [
			...start,
			...spread(line(field.value || (field.placeholder ?? ''), style), BLANK, textWidth),
			...(actionWidth > 0 ? spread(action, BLANK, actionWidth) : []),
		];
	};

	const click = ({row: down, column}: {readonly row: number; readonly column: number}): void => {
		const card = first + down - 1;
		if (column >= INDENT + textWidth && card >= 0 && card < cards.length) onOpen(card);
		else onPick(shown[down]);
	};

	return (
		<>
			<Block at={at} lines={shown.map(row)} onClick={click} />
			{typed && (
				<Place at={{x: at.x + INDENT, y: at.y + index - first, width: at.width - INDENT}}>
					<TypedLine line={typed} width={at.width - INDENT} />
				</Place>
			)}
		</>
	);
}

/** The card as a player will read it. */
export function CardFace({
	board,
	place,
	at,
}: {
	readonly board: Board;
	readonly place: CardPlace;
	readonly at: Rect;
}): ReactNode {
	const look = useLook();
	const {name, cards} = board.decks[place.deck];
	const width = at.width - 2;
	const text = wrap(cardText(board, cards[place.card]), width - 2).slice(0, at.height - 5);
	const spare = Math.max(0, CARD_ROWS - text.length);
	const blanks = (rows: number): Line[] => Array.from({length: rows}, () => BLANK);
	const card = board.cards[cards[place.card]];
	const body = [
		...blanks(Math.ceil(spare / 2)),
		...text.map(row => line(row)),
		...blanks(Math.floor(spare / 2)),
		line(actionInBrief(board, card), actionStyle(card)),
	];
	const lines = [
		grounded(look, center(line(name, {...BOLD, ...UNCERTAIN}), width), GROUNDS.heading),
		...body.map(row => grounded(look, center(row, width), GROUNDS.cell)),
	];
	const number = center(line(`${place.card + 1} of ${cards.length}`, DIM), at.width);
	return <Block at={at} lines={[...framed(lines, at.width), number]} />;
}
