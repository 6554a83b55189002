import type {ReactNode} from 'react';
import {currencyWord} from '../../base/money.ts';
import {clamp, range} from '../../base/numbers.ts';
import {capitalize} from '../../base/words.ts';
import {BANK, deedAt, type Board} from '../../game/engine/index.ts';
import {bySet, cardText, describeCard} from '../../view/sentences/spaces.ts';
import {Deed} from '../parts/deed.tsx';
import {variables} from '../parts/styling.ts';
import {pictureOfBoard} from '../pictures/board.ts';
import {Building, paintFor} from './drawings.tsx';
import {emsOf, Fitted, mm, sizeToFit} from './fitting.tsx';
import {sheetsToCut, type PrintedSheet} from './sheets.tsx';

// The deeds and the decks. All lengths are in millimetres, and the styles have the same figures.

export const CARD = {width: 65, height: 43};
const DEED = {width: 65, height: 86};
/** What a card's frame and margin leave of its width. */
const INSIDE = 54;
/** A deed with no more figures than this has room for a drawing. */
const FEW_FIGURES = 7;
/** The height that a card's text and its small print share. */
const BODY = 26;

function PaperDeed({board, space}: {readonly board: Board; readonly space: number}): ReactNode {
	const face = pictureOfBoard(board).spaces[space];
	const {figures = []} = face;
	const {group = '', owner} = deedAt(board, space);
	const word = currencyWord(board.currency);
	const remarks = [group, word && `in ${word}`, owner !== BANK && `player ${owner}'s at the start`];
	const status = capitalize(remarks.filter(Boolean).join(' · '));
	const widest = Math.max(...figures.map(({label, value}) => emsOf(`${label} ${value}`)));
	const sizes = variables({
		'--name-size': mm(sizeToFit([face.name], {width: INSIDE - 3, height: 14}, 5)),
		'--set-size': mm(sizeToFit([status], {width: INSIDE, height: 5}, 2.8)),
		'--figure-size': mm(Math.min(3.4, INSIDE / widest)),
	});
	return (
		<div className="framed" style={sizes} data-space={space}>
			<Deed face={face} cell={{status}} />
			{figures.length <= FEW_FIGURES && <Building board={board} space={space} />}
		</div>
	);
}

export function deedSheets(board: Board): PrintedSheet[] {
	const properties = range(0, board.spaces.length).filter(space => board.spaces[space].deed);
	const deeds = bySet(board, properties).map(space => <PaperDeed key={space} board={board} space={space} />);
	return sheetsToCut('Deeds', DEED, deeds);
}

/** A text of the author's may be all joke, and at a table no computer carries the card out. So it also says what it does. */
function PaperCard({
	board,
	deck,
	card,
}: {
	readonly board: Board;
	readonly deck: number;
	readonly card: number;
}): ReactNode {
	const [text, effect] = [cardText(board, card), describeCard(board, card)];
	const footnote = text.endsWith(effect)
		? 0
		: clamp((BODY * effect.length) / (effect.length + 2 * text.length), 7, BODY - 6);
	return (
		<div className="framed drawn" style={variables({'--set': paintFor(deck)})} data-card={card}>
			<Fitted className="heading" text={board.decks[deck].name} width={INSIDE} height={6} largest={3.6} />
			<Fitted text={text} width={INSIDE} height={BODY - footnote - 1} largest={3.8} />
			{footnote > 0 && <Fitted className="effect" text={effect} width={INSIDE} height={footnote - 1} largest={2.5} />}
		</div>
	);
}

export function deckSheets(board: Board): PrintedSheet[] {
	const pieces = board.decks.flatMap(({cards}, deck) =>
		cards.map(card => <PaperCard key={card} {...{board, deck, card}} />),
	);
	return sheetsToCut('Cards', CARD, pieces);
}
