import {use, type ReactNode} from 'react';
import {Deed} from '../parts/deed.tsx';
import {Icon} from '../parts/icons.tsx';
import {classes, colorOf, variables} from '../parts/styling.ts';
import type {GamePicture, MomentPicture, RollPicture} from '../pictures/picture.ts';
import {Token} from './marks.tsx';
import {SpacesContext} from './table.ts';

// What stands in the ring's hollow.

/** By face, the places on a grid of nine that have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Die({
	face,
	isSpeedDie,
}: {
	readonly face: NonNullable<RollPicture['speed']>;
	readonly isSpeedDie?: boolean;
}): ReactNode {
	return (
		<span className={classes('die', isSpeedDie && 'speed')}>
			{typeof face === 'number' ? (
				<svg viewBox="0 0 24 24">
					{PIPS[face - 1].map(at => (
						<circle key={at} cx={6 + (at % 3) * 6} cy={6 + Math.floor(at / 3) * 6} r="2.3" />
					))}
				</svg>
			) : (
				<Icon name={face} />
			)}
		</span>
	);
}

/** The log tells a screen reader of each roll. */
function Dice({roll: {dice, speed, isTumbling, player}}: {readonly roll: RollPicture}): ReactNode {
	return (
		<span className={classes('dice', colorOf(player), isTumbling && 'tumbling')} aria-hidden="true">
			{dice.map((face, at) => (
				<Die key={at} face={face} />
			))}
			{speed && <Die face={speed} isSpeedDie />}
		</span>
	);
}

const SPARKS = 14;

/** A large moment. The log tells of it too, and a tap goes through it. */
function Show({moment: {player, word, title, detail, quote}}: {readonly moment: MomentPicture}): ReactNode {
	return (
		<div className={classes('show', colorOf(player))} aria-hidden="true">
			{Array.from({length: SPARKS}, (_, at) => (
				<i key={at} style={variables({'--turn': `${at / SPARKS}turn`, '--far': 1 + (at % 3) / 3})} />
			))}
			<strong>{word}</strong>
			<b>{title}</b>
			<span>{detail}</span>
			{quote && <em>{quote}</em>}
		</div>
	);
}

function Standings({game}: {readonly game: GamePicture}): ReactNode {
	return (
		<ol className="standings" aria-label="Standings" tabIndex={0}>
			{game.standings?.map(({player, place, figure}) => (
				<li key={player}>
					<span className="place">{place}</span>
					<Token player={player} />
					<span className="who">{game.players[player].name}</span>
					<b>{figure}</b>
				</li>
			))}
		</ol>
	);
}

export function Middle({game, picked}: {readonly game: GamePicture; readonly picked: number | undefined}): ReactNode {
	const {roll, card, show, time, standings} = game;
	const space = picked ?? game.focus;
	const deed = <Deed key={space} face={use(SpacesContext)[space]} cell={game.cells[space]} />;
	const drawn = card && (
		<article className="deed drawn" aria-label={card.deck}>
			<h2>{card.deck}</h2>
			<p className="text">{card.text}</p>
		</article>
	);
	return (
		<div className="middle">
			<header>
				{roll && !standings && <Dice roll={roll} />}
				<p>
					<b className={classes('turn', colorOf(game.asked ?? standings?.[0].player))}>{game.turn}</b>
					<span className={time?.isPressing ? 'warning' : undefined}>
						{[game.round, time?.text].filter(Boolean).join(' · ')}
					</span>
				</p>
			</header>
			{picked === undefined ? (standings && <Standings game={game} />) || drawn || deed : deed}
			<footer>{(!standings && roll?.caption) || game.goal}</footer>
			{show && <Show key={show.title} moment={show} />}
		</div>
	);
}
