import type {ReactNode} from 'react';
import {range} from '../../base/numbers.ts';
import type {Board} from '../../game/engine/index.ts';
import {pictureOfBoard} from '../pictures/board.ts';
import {paintOf} from '../pictures/colors.ts';

// Line drawings, which use little ink. Each is worked out from the board, so every edition has its own.

const PAINTS = ['red', 'sky', 'yellow', 'green', 'purple', 'orange', 'teal', 'pink', 'blue', 'brown'].map(paintOf);

/** For the things that have no colour of their own, such as decks and notes. */
export function paintFor(index: number): string {
	return PAINTS[index % PAINTS.length];
}

/** Every building stands on the middle of the foot of a square of this side. */
const PLOT = 40;
const STOREY = 6;

/** Each starts at the top left corner of walls 20 wide. */
const ROOFS = [
	'm-2 0l12 -9l12 9z',
	'h20l-3 -6h-14zm13 -6v-3h2.5v3',
	'v-3h4v-3h3.5v-3h5v3h3.5v3h4v3z',
	'h20v-2h-3a7 7 0 0 0 -14 0h-3z',
];

type Outline = {readonly walls: string; readonly roof: string; readonly details: string};

const STATION: Outline = {
	walls: 'M10 34V14q0 -6 6 -6h8q6 0 6 6v20z',
	roof: 'M13 13h14v9h-14z',
	details:
		'M13.5 28a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0m10 0a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0M15 34l-4 6M25 34l4 6M13 37h14M20 8V5',
};

const WORKS: Outline = {
	walls: 'M6 40V24l7 -5v5l7 -5v5l7 -5V10h5v14h2v16z',
	roof: 'M27 10h5v4h-5z',
	details: 'M10 29h4v4h-4zM18 29h4v4h-4zM26 32h5v8h-5zM29 7q-3 -2 0 -3t1 -3',
};

/** The dearer a street is among the board's, the more storeys it has. */
function houseOn({spaces}: Board, space: number): Outline {
	const prices = spaces.flatMap(({deed}) => (deed?.rentBy === 'houses' ? [deed.price] : []));
	const cheaper = prices.filter(price => price < (spaces[space].deed?.price ?? 0)).length;
	const storeys = Math.floor((4 * cheaper) / prices.length);
	const top = PLOT - 10 - storeys * STOREY;
	const windows = range(0, storeys).flatMap(floor =>
		[12.5, 18.5, 24.5].map(x => `M${x} ${top + 2.5 + floor * STOREY}h3v3.5h-3z`),
	);
	return {
		walls: `M10 ${PLOT}V${top}h20V${PLOT}z`,
		roof: `M10 ${top}${ROOFS[space % ROOFS.length]}`,
		details: `${windows.join('')}M12.5 33h3v3.5h-3zM24.5 33h3v3.5h-3zM18 40v-5a2 2 0 0 1 4 0v5`,
	};
}

function Shape({board, space}: {readonly board: Board; readonly space: number}): ReactNode {
	const rentBy = board.spaces[space].deed?.rentBy;
	const {walls, roof, details} = rentBy === 'houses' ? houseOn(board, space) : rentBy === 'owned' ? STATION : WORKS;
	return (
		<>
			<path d={walls} fill="#fff" />
			<path d={roof} fill={pictureOfBoard(board).spaces[space].color ?? '#e4ded0'} />
			<path d={details} />
		</>
	);
}

export function Building({board, space}: {readonly board: Board; readonly space: number}): ReactNode {
	return (
		<svg className="drawing" viewBox={`0 0 ${PLOT} ${PLOT + 1}`}>
			<Shape board={board} space={space} />
			<path d={`M2 ${PLOT}h${PLOT - 4}`} />
		</svg>
	);
}

const MOST_IN_SKYLINE = 22;
const FRONTAGE = 22;

/** The board's streets side by side, rising to the dearest in the middle. */
export function Skyline({board}: {readonly board: Board}): ReactNode {
	const priceAt = (space: number): number => board.spaces[space].deed?.price ?? 0;
	const streets = range(0, board.spaces.length).filter(space => board.spaces[space].deed?.rentBy === 'houses');
	const stride = Math.ceil(streets.length / MOST_IN_SKYLINE);
	const rising = streets.toSorted((a, b) => priceAt(a) - priceAt(b)).filter((_, at) => at % stride === 0);
	const row = [...rising.filter((_, at) => at % 2 === 0), ...rising.filter((_, at) => at % 2 === 1).reverse()];
	const width = (row.length - 1) * FRONTAGE + PLOT;
	return (
		<svg className="drawing skyline" viewBox={`0 0 ${width} ${PLOT + 1}`}>
			{row.map((space, at) => (
				<g key={space} transform={`translate(${at * FRONTAGE})`}>
					<Shape board={board} space={space} />
				</g>
			))}
			<path d={`M0 ${PLOT}h${width}`} />
		</svg>
	);
}

/** Ellipses turned about one centre, as on a banknote. `hollow` is the share of its width that stays clear. */
export function Rosette({
	paints,
	petals,
	hollow,
}: {
	readonly paints: readonly string[];
	readonly petals: number;
	readonly hollow: number;
}): ReactNode {
	return (
		<svg className="rosette" viewBox="-101 -101 202 202">
			{range(0, petals).map(at => (
				<ellipse
					key={at}
					rx="100"
					ry={100 * hollow}
					stroke={paints[Math.floor((at * paints.length) / petals)]}
					transform={`rotate(${((180 * at) / petals).toFixed(1)})`}
				/>
			))}
		</svg>
	);
}
