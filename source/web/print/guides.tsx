import type {Board} from '../../game/engine/index.ts';
import {explainSpaces} from '../../view/sentences/rules.ts';
import type {RingTrack} from '../ring.ts';
import {placed} from './board.tsx';
import {Skyline} from './drawings.tsx';
import {Fitted, mm, sizeToFit} from './fitting.tsx';
import {SHEET, type PrintedSheet} from './sheets.tsx';
import {tableRules} from './table-rules.ts';
import {tilesOf} from './tiles.tsx';

// The two sheets that are read and not cut up.

/** In millimetres. */
const RULES = {width: 176, height: 200, largest: 4.2, smallest: 2.8};

export function rulesSheet(board: Board): PrintedSheet {
	const general = tableRules(board);
	const all = [...general, {title: 'The spaces', text: explainSpaces(board).join(' ')}].filter(({text}) => text);
	// Each topic has a line for its title, and less than another for the gap above that.
	const sizeOf = (topics: typeof all): number =>
		sizeToFit(
			topics.flatMap(({title, text}) => [title, text, '']),
			RULES,
			RULES.largest,
		);
	// The board's own cells say what each space does, so that is the topic to leave out.
	const topics = sizeOf(all) >= RULES.smallest ? all : general;
	return {
		caption: 'Rules',
		content: (
			<div className="guide">
				<Fitted className="title" text={board.name} width={RULES.width} height={16} largest={12} />
				<p className="motto">The rules</p>
				<div className="topics" style={{height: mm(RULES.height), fontSize: mm(sizeOf(topics))}}>
					{topics.map(({title, text}) => (
						<div key={title}>
							<h2>{title}</h2>
							<p>{text}</p>
						</div>
					))}
				</div>
				<Skyline board={board} />
			</div>
		),
	};
}

export type GamePart = {readonly name: string; readonly sheets: readonly PrintedSheet[]};

/** The side of the plan of the board's parts, in millimetres. */
const PLAN = 75;

/** `first` is the number of the sheet on which the first of the parts begins. */
export function makingSheet(track: RingTrack, parts: readonly GamePart[], first: number): PrintedSheet {
	const scale = PLAN / Math.max(track.width, track.height);
	const startOf = (at: number): number => first + parts.slice(0, at).flatMap(({sheets}) => sheets).length;
	const [width, height] = [track.width, track.height].map(length => Math.round(length / 10));
	return {
		caption: 'Making the game',
		content: (
			<div className="guide making" style={{height: mm(SHEET.height)}}>
				<h1 className="title">Making the game</h1>
				<ol>
					<li>
						Print on one side, at 100%. This line is then 10 cm long.
						<div className="ruler" />
						Thick paper is best for the cards and tokens, and plain paper for the money.
					</li>
					<li>
						Cut out the parts of the board. Glue each onto the flaps of those before it, row by row, so that the lines
						meet. It comes to {width} × {height} cm, and lasts longer on cardboard.
						<div className="plan" style={{width: mm(track.width * scale), height: mm(track.height * scale)}}>
							{tilesOf(track).map(({name, x, y, ...tile}) => (
								<span
									key={name}
									style={placed({x: x * scale, y: y * scale, width: tile.width * scale, height: tile.height * scale})}
								>
									{name}
								</span>
							))}
						</div>
					</li>
					<li>Cut out everything else along its grey lines. If the bank runs short, print that sheet again.</li>
				</ol>
				<dl>
					{parts.map(({name, sheets: {length}}, at) => (
						<div key={name}>
							<dt>{name}</dt>
							<dd>{length === 1 ? `Sheet ${startOf(at)}` : `Sheets ${startOf(at)} to ${startOf(at) + length - 1}`}</dd>
						</div>
					))}
				</dl>
			</div>
		),
	};
}
