import type {CSSProperties, ReactNode} from 'react';
import {money} from '../../base/money.ts';
import {capitalize} from '../../base/words.ts';
import {deedAt, type Board} from '../../game/engine/index.ts';
import {activeEffects} from '../../view/sentences/spaces.ts';
import {Icon} from '../parts/icons.tsx';
import {classes, variables} from '../parts/styling.ts';
import {pictureOfBoard} from '../pictures/board.ts';
import {foldOf, ringOf, type Box, type Extent, type RingSlot, type RingTrack} from '../ring.ts';
import {CARD} from './cards.tsx';
import {Building, paintFor, Rosette, Skyline} from './drawings.tsx';
import {Fitted, mm} from './fitting.tsx';

// All lengths are in millimetres.

/** The sides that fill four, six and twelve sheets. */
const SIDES = [356, 500, 712];
const CELL = {leastWidth: 34, leastDepth: 62};
/** Four of these go across a sheet, and four down it. */
const FOLDED_CELL = {width: 44.5, height: 62.5};

/** The smallest ring that has room for every name, with the start at the bottom right. A longer board folds. */
export function trackOf({spaces: {length}}: Board): RingTrack {
	const ring = SIDES.map(side => ringOf(length, {width: side, height: side}, CELL.leastDepth)).find(track =>
		track?.slots.every(({width, height}) => Math.min(width, height) >= CELL.leastWidth),
	);
	if (!ring) return foldOf(length, 4 * Math.ceil(Math.sqrt(length / 14)) * FOLDED_CELL.width + 0.01, FOLDED_CELL);
	const opposite = (slot: RingSlot): RingSlot => ({
		...slot,
		x: ring.width - slot.x - slot.width,
		y: ring.height - slot.y - slot.height,
	});
	return {...ring, slots: ring.slots.map(opposite)};
}

export function placed({x, y, width, height}: Box): CSSProperties {
	return {left: mm(x), top: mm(y), width: mm(width), height: mm(height)};
}

/** Each side faces whoever sits at it. The ring has been turned over, so `down` is at the bottom. */
const QUARTER_TURNS = {down: 0, left: 1, up: 2, right: 3, none: 0};

function quarterTurnsOf(slots: readonly RingSlot[], space: number): number {
	const {inward} = slots[space];
	return inward === 'corner' ? quarterTurnsOf(slots, (space + 1) % slots.length) : QUARTER_TURNS[inward];
}

type FaceProps = Extent & {readonly board: Board; readonly space: number};

function PropertyFace({board, space, width, height}: FaceProps): ReactNode {
	const {name, ink} = pictureOfBoard(board).spaces[space];
	const {price, group = ''} = deedAt(board, space);
	return (
		<>
			{/* Two sets may share a colour, and a printer may have none. */}
			<div className="band" style={variables({'--set-ink': ink})}>
				<Fitted text={capitalize(group)} width={width - 3} height={9} largest={2.8} />
			</div>
			<Fitted className="name" text={name} width={width - 3} height={height - 44} largest={4.6} />
			<Building board={board} space={space} />
			<Fitted className="price" text={money(board, price)} width={width - 3} height={8} largest={4.6} />
		</>
	);
}

function PlainFace({board, space, width, height}: FaceProps): ReactNode {
	const {name, sign = 'rest', text = ''} = pictureOfBoard(board).spaces[space];
	const effect = activeEffects(board, space).at(-1);
	const isWordy = text.length > 70;
	const [room, isLarge] = [width - 4, width > 55];
	return (
		<>
			<Fitted className="name" text={name} width={room} height={isWordy ? 11 : 19} largest={isLarge ? 9 : 4.6} />
			<div
				className={classes('sign', sign, isWordy && 'small')}
				style={variables({'--set': effect?.kind === 'draw' ? paintFor(effect.deck) : undefined})}
			>
				<Icon name={sign} />
			</div>
			<Fitted text={text} width={room} height={height - (isWordy ? 27 : 45)} largest={isLarge ? 3.8 : 3.2} />
		</>
	);
}

const ARROWS = {left: '←', right: '→', down: '↓'};

function Cell({
	board,
	track,
	space,
}: {
	readonly board: Board;
	readonly track: RingTrack;
	readonly space: number;
}): ReactNode {
	const slot = track.slots[space];
	const turns = quarterTurnsOf(track.slots, space);
	const [width, height] = turns % 2 === 0 ? [slot.width, slot.height] : [slot.height, slot.width];
	const box = {x: slot.x + (slot.width - width) / 2, y: slot.y + (slot.height - height) / 2, width, height};
	const Face = board.spaces[space].deed ? PropertyFace : PlainFace;
	const style = {
		...placed(box),
		rotate: `${turns * 90}deg`,
		...variables({'--set': pictureOfBoard(board).spaces[space].color}),
	};
	const isLast = space === board.spaces.length - 1;
	return (
		<div className={classes('cell', slot.onward && 'folded')} style={style} data-space={space}>
			<Face {...{board, space, width, height}} />
			{slot.onward && (
				<span className="onward">
					{space} {isLast ? '↺ 0' : ARROWS[slot.onward]}
				</span>
			)}
		</div>
	);
}

/** The hollow's corners have room for so many decks. Any others lie beside the board. */
const DECK_PLACES = 4;

function Middle({board, hollow}: {readonly board: Board; readonly hollow: Box}): ReactNode {
	const {width, height} = hollow;
	const colors = [...new Set(pictureOfBoard(board).spaces.flatMap(({color}) => color ?? []))];
	const paints = colors.length > 1 ? colors : [1, 3, 2, 5, 0, 4].map(paintFor);
	const place = {width: CARD.width + 4, height: CARD.height + 4};
	return (
		<div className="middle" style={placed(hollow)}>
			<Rosette paints={paints} petals={36} hollow={0.8} />
			<Fitted className="title" text={board.name} width={width * 0.62} height={height * 0.2} largest={width / 9} />
			<Skyline board={board} />
			<Fitted
				className="motto"
				text={board.description}
				width={width * 0.5}
				height={height * 0.12}
				largest={width / 55}
			/>
			{board.decks.slice(0, DECK_PLACES).map(({name}, deck) => {
				const [isRight, isLow] = [deck === 1 || deck === 2, deck % 2 === 1];
				const box = {x: isRight ? width - place.width - 6 : 6, y: isLow ? height - place.height - 6 : 6, ...place};
				return (
					<div key={deck} className="deck" style={{...placed(box), ...variables({'--set': paintFor(deck)})}}>
						<Fitted className="title" text={name} width={place.width - 10} height={place.height - 10} largest={8} />
					</div>
				);
			})}
		</div>
	);
}

function overlaps(a: Box, b: Box): boolean {
	return a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height - 1 && b.y < a.y + a.height - 1;
}

export function spacesWithin({slots}: RingTrack, window: Box): number[] {
	return slots.flatMap((slot, space) => (overlaps(slot, window) ? space : []));
}

/** The part of the board that shows through a window on it. */
export function BoardDrawing({
	board,
	track,
	window,
}: {
	readonly board: Board;
	readonly track: RingTrack;
	readonly window: Box;
}): ReactNode {
	return (
		<div className="board" style={placed({...track, x: -window.x, y: -window.y})}>
			{track.hollow && <Middle board={board} hollow={track.hollow} />}
			{spacesWithin(track, window).map(space => (
				<Cell key={space} {...{board, track, space}} />
			))}
		</div>
	);
}
