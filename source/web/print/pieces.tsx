import type {ReactNode} from 'react';
import {currencyWord, money, withoutCurrencySign} from '../../base/money.ts';
import {range, sumBy} from '../../base/numbers.ts';
import {houseLimit, isHotel, type Board} from '../../game/engine/index.ts';
import {TOKEN_SYMBOLS} from '../../table/match/tokens.ts';
import {variables} from '../parts/styling.ts';
import {paintOf} from '../pictures/colors.ts';
import {denominationsFor} from './bank.ts';
import {paintFor, Rosette} from './drawings.tsx';
import {emsOf, Fitted, mm} from './fitting.tsx';
import {piecesOnASheet, sheetsToCut, type PrintedSheet} from './sheets.tsx';

// The money, the tokens and the buildings. All lengths are in millimetres.

const NOTE = {width: 65, height: 37};
const NOTES_ON_A_SHEET = piecesOnASheet(NOTE);

function Note({
	board,
	value,
	paint,
}: {
	readonly board: Board;
	readonly value: number;
	readonly paint: string;
}): ReactNode {
	const figure = money(withoutCurrencySign(board), value);
	return (
		<div className="note" style={variables({'--set': paint})}>
			<div className="seal" style={{fontSize: mm(Math.min(6, 12 / emsOf(figure)))}}>
				<Rosette paints={[paint]} petals={9} hollow={0.62} />
				{figure}
			</div>
			<div>
				<Fitted
					className="title"
					text={(value !== 1 && currencyWord(board.currency)) || money(board, value)}
					width={30}
					height={15}
					largest={9}
				/>
				<Fitted className="motto" text={board.name} width={30} height={9} largest={2.8} />
			</div>
		</div>
	);
}

/** Each kind fills whole sheets, so that it can be printed on paper of its own colour. */
export function moneySheets(board: Board): PrintedSheet[] {
	return denominationsFor(board).flatMap(({value, needed}, kind) => {
		const note = <Note board={board} value={value} paint={paintFor(kind)} />;
		const notes = range(0, Math.ceil(needed / NOTES_ON_A_SHEET) * NOTES_ON_A_SHEET).map(() => note);
		return sheetsToCut(`Money: ${money(board, value)}`, NOTE, notes);
	});
}

/** In the order of the seats' colours on a screen. */
const PLAYER_PAINTS = ['blue', 'orange', 'green', 'purple', 'pink', 'teal', 'yellow', 'grey'].map(paintOf);

/** A strip that folds into a tent, with a face on each side. */
function Token({
	symbol,
	name,
	paint,
}: {
	readonly symbol: string;
	readonly name: string;
	readonly paint: string;
}): ReactNode {
	// A computer that lacks a joined emoji, such as a family, draws a box for each of its parts.
	const parts = symbol.split('\u200D').length;
	const face = (
		<div className="side">
			<span className="symbol" style={{fontSize: mm(Math.min(9, 22 / parts))}}>
				{symbol}
			</span>
			<Fitted className="name" text={name} width={19} height={7} largest={3} />
		</div>
	);
	return (
		<div className="token" style={variables({'--set': paint})}>
			<div className="foot" />
			{face}
			{face}
			<div className="foot" />
		</div>
	);
}

/** The sheet has room for these beside the tokens. */
const MOST = {houses: 200, hotels: 60};

/** As many as could ever stand on the board at once. */
function buildingsFor(board: Board): {readonly houses: number; readonly hotels: number} {
	const {rules, spaces} = board;
	const limits = spaces.flatMap(({deed}, space) => (deed ? [houseLimit(board, space)] : []));
	const hotels = limits.filter(limit => isHotel(board, limit)).length;
	const houses = sumBy(limits, limit => limit) - hotels;
	const stock = rules.shortage ? rules : MOST;
	return {houses: Math.min(houses, stock.houses, MOST.houses), hotels: Math.min(hotels, stock.hotels, MOST.hotels)};
}

const SHAPES = {
	house: {box: '0 0 18 18', path: 'M9 2l7 7h-2v7H4V9H2z'},
	hotel: {box: '0 0 36 18', path: 'M7 2h22l5 6h-2v8H4V8H2zM8 10h3v3H8zM16.5 10h3v6h-3zM25 10h3v3h-3z'},
};

function Buildings({kind, count}: {readonly kind: keyof typeof SHAPES; readonly count: number}): ReactNode {
	return (
		<div className="buildings">
			{range(0, count).map(at => (
				<svg key={at} className={`piece ${kind}`} viewBox={SHAPES[kind].box}>
					<path d={SHAPES[kind].path} />
				</svg>
			))}
		</div>
	);
}

export function tokenSheet(board: Board): PrintedSheet {
	const symbols = [...new Set([...board.tokens, ...TOKEN_SYMBOLS])].slice(
		0,
		Math.max(board.tokens.length, board.rules.maxPlayers),
	);
	const {houses, hotels} = buildingsFor(board);
	return {
		caption: houses > 0 ? 'Tokens and buildings' : 'Tokens',
		content: (
			<div className="oddments">
				<div className="tokens">
					{symbols.map((symbol, at) => (
						<Token key={at} symbol={symbol} name={board.playerNames[at] ?? ''} paint={PLAYER_PAINTS[at]} />
					))}
				</div>
				<p>Fold each token on its three dotted lines, and glue one foot to the other.</p>
				<Buildings kind="house" count={houses} />
				<Buildings kind="hotel" count={hotels} />
			</div>
		),
	};
}
