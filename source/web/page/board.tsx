import {memo, use, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode, type RefObject} from 'react';
import {Icon} from '../parts/icons.tsx';
import {classes, colorOf, variables} from '../parts/styling.ts';
import type {CellPicture, GamePicture, SpacePicture} from '../pictures/picture.ts';
import {foldOf, ringOf, type Extent, type RingSlot, type RingTrack} from '../ring.ts';
import {isEmoji} from './marks.tsx';
import {Middle} from './middle.tsx';
import {entriesOf, SpacesContext} from './table.ts';
import {Tokens} from './tokens.tsx';

/** In pixels: the least that shows an owner over a figure, and the least that also shows a name. */
const SMALLEST = {side: 24, depth: 36};
const NAMED = {width: 54, height: 46};
/** A generous width for a letter on the board, and the room that a band and the borders take. */
const [LETTER, MARGIN] = [7.4, 6];
const FOLDED_CELLS = {phone: {width: 58, height: 52}, laptop: {width: 88, height: 70}};

function useSize(ref: RefObject<HTMLElement | null>): Extent | undefined {
	const [size, setSize] = useState<Extent>();
	useLayoutEffect(() => {
		const observer = new ResizeObserver(([{contentRect}]) => {
			// It is out of sight behind a panel, and keeps its shape for its return.
			if (contentRect.width > 0)
				setSize({width: Math.floor(contentRect.width), height: Math.floor(contentRect.height)});
		});
		if (ref.current) observer.observe(ref.current);
		return () => observer.disconnect();
	}, [ref]);
	return size;
}

function trackFor(count: number, area: Extent): RingTrack {
	const ring = ringOf(count, area, SMALLEST.depth);
	const fits = ring?.slots.every(({width, height}) => Math.min(width, height) >= SMALLEST.side);
	return ring && fits ? ring : foldOf(count, area.width, area.width > 700 ? FOLDED_CELLS.laptop : FOLDED_CELLS.phone);
}

/** The fullest form of the name that so many lines of so many letters hold, with no word broken. */
function nameWithin({name, shortNames}: SpacePicture, letters: number, lines: number): string {
	const fits = (form: string): boolean =>
		form.length <= letters ||
		(lines > 1 && form.split(' ').length === 2 && form.split(' ').every(word => word.length <= letters));
	return [name, ...shortNames.toReversed()].find(fits) ?? shortNames[0];
}

type CellProps = {
	readonly cell: CellPicture;
	readonly space: number;
	readonly face: SpacePicture;
	readonly slot: RingSlot;
	readonly isNamed: boolean;
	readonly token: string | undefined;
	readonly visitors: string;
	readonly heat: number | undefined;
	readonly isFocus: boolean;
	readonly onPick: (space: number) => void;
};

const Cell = memo(function Cell({
	space,
	face,
	slot,
	isNamed,
	token,
	visitors,
	heat,
	isFocus,
	onPick,
	cell,
}: CellProps): ReactNode {
	const {owner, houses = 0, hasHotel, isMortgaged, status, caption, briefs} = cell;
	const {x: left, y: top, width, height, inward} = slot;
	// A property without a colour has a plain band, which tells it from the other spaces and holds its houses.
	const hasBand = face.color !== undefined || face.figures !== undefined;
	const letters = (width - MARGIN * (hasBand && (inward === 'left' || inward === 'right') ? 3 : 1)) / LETTER;
	const name = nameWithin(face, letters, height > 60 ? 2 : 1);
	const forms = briefs && (isMortgaged ? briefs.slice(-1) : isNamed ? [caption, ...briefs] : briefs);
	// In a cell with a name, the owner stands beside the figure.
	const figure = forms?.find(form => form.length + (isNamed && token ? 1.5 : 0) <= letters) ?? forms?.at(-1);
	// Someone who works the page by voice says what they see.
	const marked = (isNamed || token) && ['Marked', isNamed && name, figure && token, figure].filter(Boolean).join(' ');
	return (
		<button
			type="button"
			className={classes(
				'cell',
				inward,
				slot.onward && `onward-${slot.onward}`,
				owner ? `owned ${colorOf(owner)}` : face.sign,
				isMortgaged && 'mortgaged',
				isFocus && 'focus',
				isNamed && 'named',
				heat !== undefined && 'heated',
			)}
			style={{left, top, width, height, ...variables({'--set': face.color, '--set-ink': face.ink, '--heat': heat})}}
			tabIndex={isFocus ? 0 : -1}
			aria-label={[face.name, status, caption, visitors && `Here: ${visitors}`, marked].filter(Boolean).join('. ')}
			onClick={() => onPick(space)}
		>
			<span className={classes('band', hasBand && 'colored')}>
				{hasHotel ? <i className="hotel" /> : Array.from({length: houses}, (_, at) => <i key={at} />)}
			</span>
			<span className="face">
				{isNamed && <span className="name">{name}</span>} {face.sign && !figure && <Icon name={face.sign} />}
				{figure && (
					<span className="figure">
						{token && <b className={classes(isEmoji(token) && 'emoji')}>{token}</b>} {figure}
					</span>
				)}
			</span>
		</button>
	);
});

type CellsProps = Pick<GamePicture, 'cells' | 'players' | 'heat'> &
	Pick<BoardProps, 'onPick'> & {readonly track: RingTrack; readonly focus: number};

const Cells = memo(function Cells({track: {slots}, cells, players, heat, focus, onPick}: CellsProps): ReactNode {
	const spaces = use(SpacesContext);
	const isNamed = slots.every(({width, height}) => width >= NAMED.width && height >= NAMED.height);
	const playing = Object.values(players).filter(({isOut}) => !isOut);
	return slots.map((slot, space) => (
		<Cell
			key={space}
			{...{space, slot, isNamed, onPick}}
			face={spaces[space]}
			cell={cells[space]}
			token={players[cells[space].owner ?? 0]?.token}
			visitors={playing.flatMap(player => (player.space === space ? player.name : [])).join(', ')}
			heat={heat?.[space]}
			isFocus={space === focus}
		/>
	));
});

type BoardProps = {
	readonly game: GamePicture;
	/** The space whose deed the guest has asked to see. */
	readonly picked: number | undefined;
	readonly onPick: (space: number) => void;
};

export const BoardView = memo(function BoardView({game, picked, onPick}: BoardProps): ReactNode {
	const count = use(SpacesContext).length;
	const focus = picked ?? game.focus;
	const [frame, scroller] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
	const area = useSize(frame);
	const track = useMemo(() => area && trackFor(count, area), [count, area]);
	const focusMiddle = track && !track.hollow ? track.slots[focus].y + track.slots[focus].height / 2 : undefined;
	useEffect(() => {
		const {current} = scroller;
		if (focusMiddle !== undefined) current?.scrollTo({top: focusMiddle - current.clientHeight / 2});
	}, [scroller, focusMiddle]);

	const players = entriesOf(game.players).filter(([, {isOut}]) => !isOut);
	const {x: left, y: top, width, height} = track?.hollow ?? {};
	return (
		<div ref={frame} className={classes('board', track && !track.hollow && 'folded')}>
			<div ref={scroller} className="scroller">
				<div className="track" role="group" aria-label="The board" style={{height: track?.height}}>
					{track && <Cells {...{track, focus, onPick}} cells={game.cells} players={game.players} heat={game.heat} />}
					{track && <Tokens track={track} players={players} asked={game.asked} />}
				</div>
			</div>
			<div className="hollow" style={{left, top, width, height}}>
				{track && <Middle game={game} picked={picked} />}
			</div>
		</div>
	);
});
