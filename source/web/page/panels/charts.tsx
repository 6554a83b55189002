import type {ReactNode} from 'react';
import type {ReviewFinding} from '../../../view/pages/review-panels.ts';
import {classes, colorOf} from '../../parts/styling.ts';
import {SettlingButton} from '../buttons.tsx';
import {QuestionView} from '../dock.tsx';
import {Token} from '../marks.tsx';
import {useTable} from '../table.ts';
import type {Showing} from './parts.tsx';

// The recap and the review.

type Series = {readonly player: number; readonly values: readonly number[]};
type ChartProps = {
	readonly label: string;
	readonly series: readonly Series[];
	readonly least: number;
	readonly most: number;
	readonly rounds: number;
	readonly top: string;
	/** From 0 to 1 along the game. */
	readonly mark?: number;
};

/** Tokens that end within so many percent of each other stand side by side, so many pixels apart. */
const [CLOSE, TOKEN_STEP] = [14, 22];

/** Each line ends in its player's token, so that none is told by its colour alone. */
function LineChart({label, series, least, most, rounds, top, mark}: ChartProps): ReactNode {
	const heightOf = (value: number): number => 100 - (100 * (value - least)) / (most - least || 1);
	const ends = series.map(({values}) => heightOf(values[values.length - 1]));
	const crowdBefore = (at: number): number => ends.slice(0, at).filter(end => Math.abs(end - ends[at]) < CLOSE).length;
	return (
		<figure className="chart" role="img" aria-label={label}>
			<span className="quiet">{top}</span>
			<div className="plot">
				<svg viewBox="0 0 100 100" preserveAspectRatio="none">
					{mark !== undefined && <path className="mark" d={`M${100 * mark} 0v100`} />}
					{series.map(({player, values}) => (
						<polyline
							key={player}
							className={colorOf(player)}
							points={values
								.map((value, at) => `${(100 * at) / (values.length - 1 || 1)},${heightOf(value)}`)
								.join(' ')}
						/>
					))}
				</svg>
				{series.map(({player}, at) => (
					<span key={player} className="end" style={{top: `${ends[at]}%`, marginLeft: -TOKEN_STEP * crowdBefore(at)}}>
						<Token player={player} />
					</span>
				))}
			</div>
			<span className="axis quiet">
				<span>Round 1</span>
				<span>Round {rounds}</span>
			</span>
		</figure>
	);
}

export function Recap({
	panel: {measure, worths, totals, least, most, top, round, dice, highlights},
}: Showing<'recap'>): ReactNode {
	const players = useTable().picture.game?.players ?? {};
	const commonest = Math.max(1, ...dice.map(({times}) => times));
	return (
		<>
			<h3>{measure}</h3>
			<LineChart
				label={`${measure} of each player, round by round`}
				series={worths}
				{...{least, most, top}}
				rounds={round}
			/>
			<ul className="rows">
				{worths.map(({player}, at) => (
					<li key={player}>
						<Token player={player} />
						<span className="grow">{players[player].name}</span>
						<b>{totals[at]}</b>
					</li>
				))}
			</ul>
			{highlights.map(({title, player, text}) => (
				<div key={title} className={classes('sentence', colorOf(player))}>
					<h3>{title}</h3>
					<p>{text}</p>
				</div>
			))}
			<h3>How the dice fell</h3>
			<ul className="columns">
				{dice.map(({total, times}) => (
					<li key={total} aria-label={`${total}: ${times}`}>
						<i style={{height: `${(5 * times) / commonest}rem`}} />
						{total}
					</li>
				))}
			</ul>
		</>
	);
}

function Finding({finding, row}: {readonly finding: ReviewFinding; readonly row: number}): ReactNode {
	const {picture, take} = useTable();
	const {player, deed, figures, story, moment} = finding;
	const id = `${row}`;
	const isOpen = picture.dialog.cursor === id;
	return (
		<li className={classes(isOpen && 'open')}>
			<button type="button" className="button" aria-expanded={isOpen} onClick={() => take({kind: 'point', id})}>
				{player && <Token player={player} />}
				<span className="grow">
					{[moment && `Round ${moment.round}`, player && picture.game?.players[player].name, deed]
						.filter(Boolean)
						.join(' · ')}
				</span>
				<span className="figures">
					{figures.map(({label, from, text, tone}, at) => (
						<span key={at}>
							{label} {from && `${from} → `}
							<b className={tone}>{text}</b>
						</span>
					))}
				</span>
			</button>
			{isOpen && story.map(text => <p key={text}>{text}</p>)}
			{isOpen && moment && (
				<SettlingButton onPress={() => take({kind: 'choose', id})}>Watch this moment</SettlingButton>
			)}
		</li>
	);
}

export function Review({panel}: Showing<'chart'>): ReactNode {
	const {picture, take} = useTable();
	const {question, cursor} = picture.dialog;
	const {history, tabs, topic, measure, findings, skills, work} = panel;
	const series = history.players.map((_, at) => ({
		player: at + 1,
		values: history.chances.map(chances => chances[at + 1]),
	}));
	return (
		<>
			{question && <QuestionView question={question} />}
			{work && <progress value={work.progress} aria-label={work.status} />}
			<LineChart
				label="Each player's estimated chance to win, round by round"
				top="Estimated chance to win"
				series={series}
				least={0}
				most={1}
				rounds={history.lastRound}
				mark={findings.at(Number(cursor))?.moment?.time}
			/>
			<div className="topics">
				{tabs.map((tab, value) => (
					<button
						key={tab}
						type="button"
						className="button"
						aria-pressed={value === topic}
						onClick={() => take({kind: 'set', id: 'topic', value})}
					>
						{tab}
					</button>
				))}
			</div>
			<p className="quiet">{measure && `Figures: ${measure}.`}</p>
			<ul className="findings">
				{findings.map((finding, row) => (
					<Finding key={`${topic} ${row}`} finding={finding} row={row} />
				))}
			</ul>
			{skills.map(skill => (
				<p key={skill} className="quiet">
					{skill}
				</p>
			))}
		</>
	);
}
