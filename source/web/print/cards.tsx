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
import {emsOf, Fitted, mm, sizeToFit, type FittedProps} from './fitting.tsx';
import {sheetsToCut, type PrintedSheet} from './sheets.tsx';

// The deeds and the decks. All lengths are in millimetres, and the styles have the same figures.

export const CARD = {width: 65, height: 43};
const DEED = {width: 49, height: 86};
/** What a card's frame and margin leave of its width, and of a deed's. */
const [INSIDE, INSIDE_DEED] = [54, 40];
/** A deed with no more figures than this has room for a drawing. */
const FEW_FIGURES = 7;
/** What a card's frame and heading take of its height. Its text and its small print share the rest. */
const FRAME = 17;
const SMALLEST_READABLE = 2;

function PaperDeed({board, space}: {readonly board: Board; readonly space: number}): ReactNode {
	const face = pictureOfBoard(board).spaces[space];
	const {figures = []} = face;
	const {group = '', owner} = deedAt(board, space);
	const word = currencyWord(board.currency);
	const remarks = [group, word && `in ${word}`, owner !== BANK && `player ${owner}'s at the start`];
	const status = capitalize(remarks.filter(Boolean).join(' · '));
	const widest = Math.max(...figures.map(({label, value}) => emsOf(`${label} ${value}`)));
	const sizes = variables({
		'--name-size': mm(sizeToFit([face.name], {width: INSIDE_DEED - 3, height: 14}, 4.6)),
		'--set-size': mm(sizeToFit([status], {width: INSIDE_DEED, height: 5}, 2.8)),
		'--figure-size': mm(Math.min(3.4, INSIDE_DEED / widest)),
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
function textsOn(board: Board, card: number, cardHeight: number): FittedProps[] {
	const [text, effect, body] = [cardText(board, card), describeCard(board, card), cardHeight - FRAME];
	const main = {text, width: INSIDE, height: body - 1, largest: 3.8};
	if (text.endsWith(effect)) return [main];
	const footnote = clamp((body * effect.length) / (effect.length + 2 * text.length), 7, body - 6);
	return [
		{...main, height: main.height - footnote},
		{className: 'effect', text: effect, width: INSIDE, height: footnote - 1, largest: 2.5},
	];
}

/** If one card's type would be too small to read, they are all twice as tall, so that none can be told by its size. */
export function deckSheets(board: Board): PrintedSheet[] {
	const isCramped = board.cards.some((_, card) =>
		textsOn(board, card, CARD.height).some(box => sizeToFit([box.text], box, box.largest) < SMALLEST_READABLE),
	);
	const size = {...CARD, height: CARD.height * (isCramped ? 2 : 1)};
	const pieces = board.decks.flatMap(({name, cards}, deck) =>
		cards.map(card => (
			<div key={card} className="framed drawn" style={variables({'--set': paintFor(deck)})} data-card={card}>
				<Fitted className="heading" text={name} width={INSIDE} height={6} largest={3.6} />
				{textsOn(board, card, size.height).map((box, at) => (
					<Fitted key={at} {...box} />
				))}
			</div>
		)),
	);
	return sheetsToCut('Cards', size, pieces);
}
