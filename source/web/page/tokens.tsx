import {useLayoutEffect, useRef, type ReactNode} from 'react';
import {classes, colorOf} from '../parts/styling.ts';
import type {PlayerPicture} from '../pictures/picture.ts';
import type {RingSlot, RingTrack} from '../ring.ts';
import {isEmoji} from './marks.tsx';

type Point = readonly [x: number, y: number];

/** Which way the middle lies from a cell. */
function towardsMiddle({x, y, inward}: RingSlot): Point {
	if (inward === 'corner') return [x === 0 ? 1 : -1, y === 0 ? 1 : -1];
	return ({down: [0, 1], up: [0, -1], left: [-1, 0], right: [1, 0], none: [0, 0]} as const)[inward];
}

/** Just inside the ring, where it covers nothing. Those on one space stand in a line. In a folded board they stand on the cell. */
function standingAt(slot: RingSlot, place: number, size: number): Point {
	const {x, y, width, height, inward} = slot;
	if (inward === 'none')
		return [x + width - size * (0.5 + (place % 4) * 0.6), y + height - size * (0.3 + Math.floor(place / 4) * 0.7)];
	const [dx, dy] = towardsMiddle(slot);
	const reach = inward === 'corner' ? size * (place * 0.5 - 0.1) : size * (0.55 + place * 0.72);
	return [x + width / 2 + dx * (width / 2 + reach), y + height / 2 + dy * (height / 2 + reach)];
}

/** A longer way is crossed in one leap. */
const MOST_HOPS = 15;
const MILLISECONDS = {hop: 55, least: 320};
const LESS_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

function spacesBetween(from: number, to: number, count: number): number[] {
	const ahead = (to - from + count) % count;
	const [hops, stride] = ahead <= MOST_HOPS ? [ahead, 1] : count - ahead <= 3 ? [count - ahead, -1] : [1, 0];
	return Array.from({length: hops}, (_, hop) => (from + hop * stride + count) % count);
}

type PieceProps = {
	readonly track: RingTrack;
	readonly number: number;
	readonly player: PlayerPicture;
	readonly place: number;
	readonly isAsked: boolean;
};

function Piece({track, number, player: {space, token, isJailed}, place, isAsked}: PieceProps): ReactNode {
	const piece = useRef<HTMLSpanElement>(null);
	const before = useRef(space);
	const size = track.width > 600 && track.height > 500 ? 30 : 20;
	const translateTo = (at: number, rank: number): string => standingAt(track.slots[at], rank, size).join('px ') + 'px';
	const translate = translateTo(space, place);
	useLayoutEffect(() => {
		const from = before.current;
		before.current = space;
		if (from === space || LESS_MOTION.matches) return;
		const way = [...spacesBetween(from, space, track.slots.length).map(at => translateTo(at, 0)), translate];
		const duration = Math.max(MILLISECONDS.least, way.length * MILLISECONDS.hop);
		piece.current?.animate({translate: way}, {duration, easing: 'ease-out'});
	});
	return (
		<span
			ref={piece}
			className={classes(
				'token piece',
				colorOf(number),
				track.slots[space].inward,
				isEmoji(token) && 'emoji',
				isAsked && 'asked',
				isJailed && 'jailed',
			)}
			style={{translate, width: size, height: size, margin: -size / 2}}
		>
			{token}
		</span>
	);
}

type TokensProps = {
	readonly track: RingTrack;
	readonly players: ReadonlyArray<readonly [number, PlayerPicture]>;
	readonly asked: number | undefined;
};

/** Each cell tells a screen reader who is on it. */
export function Tokens({track, players, asked}: TokensProps): ReactNode {
	return (
		<div aria-hidden="true">
			{players.map(([number, player], index) => (
				<Piece
					key={number}
					{...{track, number, player}}
					place={players.slice(0, index).filter(([, other]) => other.space === player.space).length}
					isAsked={number === asked}
				/>
			))}
		</div>
	);
}
