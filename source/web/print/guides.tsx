import {money} from '../../base/money.ts';
import {count, countRange, list} from '../../base/words.ts';
import {BANK, type Board} from '../../game/engine/index.ts';
import {explainSpaces, ruleTopics} from '../../view/sentences/rules.ts';
import type {RingTrack} from '../ring.ts';
import {denominationsFor} from './bank.ts';
import {placed} from './board.tsx';
import {Skyline} from './drawings.tsx';
import {Fitted, mm, sizeToFit} from './fitting.tsx';
import {SHEET, type PrintedSheet} from './sheets.tsx';
import {tilesOf} from './tiles.tsx';

// The two sheets that are read and not cut up.

/** What a computer does unasked before a game, and people at a table must do themselves. */
function explainSettingUp(board: Board): string {
	const {rules, decks, spaces} = board;
	const hand = denominationsFor(board)
		.filter(({each}) => each > 0)
		.map(({value, each}) => `${each} × ${money(board, value)}`);
	const owned = spaces.flatMap(({name, deed}) =>
		deed && deed.owner !== BANK ? [`${name} to player ${deed.owner}`] : [],
	);
	const reshuffled = decks.filter(({reshuffle}) => reshuffle).map(({name}) => name);
	return [
		`It takes ${countRange(rules.minPlayers, rules.maxPlayers, 'player')} and ${count(rules.dice, 'die', 'dice')}.`,
		rules.speedDie && 'For the Speed Die, add one of another colour: 4 and 5 are Mr. Monopoly, and 6 is the bus.',
		`One player keeps the bank${hand.length > 0 ? `, and gives everyone ${list(hand.toReversed())}` : ''}.`,
		owned.length > 0 && `Give ${list(owned)}.`,
		rules.dealtDeeds > 0 &&
			'Deal the deeds so that nobody has a whole set. The bank then pays each player enough to bring them level with the highest net worth.',
		decks.length > 0 && 'Shuffle each deck. A card that has been used goes back under it.',
		reshuffled.length > 0 && `Shuffle ${list(reshuffled)} again before every draw.`,
		rules.jackpot && 'Fees and fines go into a pot in the middle.',
		`The tokens start on ${spaces[0].name}.`,
	]
		.filter(Boolean)
		.join(' ');
}

/** In millimetres. */
const RULES = {width: 176, height: 196, largest: 4.2, smallest: 2.8};

export function rulesSheet(board: Board): PrintedSheet {
	const general = [{title: 'Setting up', text: explainSettingUp(board)}, ...ruleTopics(board)];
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
				<Fitted className="title" text={board.name} width={RULES.width} height={20} largest={12} />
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
