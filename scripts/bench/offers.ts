import {range, sum} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import {loadExpert, pass, RUNGS} from '../../source/bots/index.ts';
import {offersSince} from '../../source/bots/talks.ts';
import type {Action, Board} from '../../source/game/engine/index.ts';
import {RATED_PRESETS, withPreset} from '../../source/table/lobby/presets.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import type {Seat} from '../../source/table/match/seat.ts';
import {judged, type Row} from './measure.ts';
import {builtIn} from './samples.ts';

/** For each row. Every rung is met in as many games, and the person's seat is rotated. */
const GAMES = 48;
const LAST_ROUND = 150;
const [FEWEST, MOST] = [2, 6];

/** A stand-in for the person. Both play as `normal` does, and differ only in trades. */
type Person = {readonly does: string; readonly choose: (match: Match) => Action};

const asNormal = (match: Match): Action => consultBot(match, 'normal').action;

const PEOPLE: readonly Person[] = [
	{
		does: 'refuses all',
		choose(match) {
			const action = asNormal(match);
			return action.kind === 'trade' || action.kind === 'accept' ? pass(action.player) : action;
		},
	},
	{does: 'answers as `normal`', choose: asNormal},
];

/** The offers that the person was made unasked, in a game against neighbouring rungs. */
function offersIn(board: Board, players: number, {choose}: Person, game: number): number {
	const person = (Math.floor(game / RUNGS.length) % players) + 1;
	const seats = range(1, players + 1).map((seat): Seat =>
		seat === person ? {name: 'Ann'} : {name: `Bot ${seat}`, bot: RUNGS[(game + seat) % RUNGS.length]},
	);
	const match = Match.begin({board, seats, seed: {number: game + 1, dice: []}});
	while (!match.isOver && match.state.round <= LAST_ROUND && match.state.out[person] === 0) {
		if (isBotsTurn(match)) moveBot(match);
		else if (match.act(choose(match))) throw new Error("The person's move was refused");
	}

	const made = offersSince({people: [person], steps: match.steps, cursor: match.cursor}, 0);
	return made.filter(({trade, isCounter}) => trade.to === person && !isCounter).length;
}

function rowFor(table: string, board: Board, players: number, person: Person): Row {
	const counts = range(0, GAMES).map(game => offersIn(board, players, person, game));
	const mean = sum(counts) / GAMES;
	const within = counts.filter(count => count >= FEWEST && count <= MOST).length / GAMES;
	return [
		`${table}, ${players} players, a person who ${person.does}`,
		judged(`${mean.toFixed(1)} (${FEWEST} to ${MOST} in ${percent(within)} of games)`, mean >= FEWEST && mean <= MOST),
		`${FEWEST} to ${MOST}`,
	];
}

export async function offers(): Promise<Row[]> {
	await loadExpert();
	const classic = builtIn('classic');
	return RATED_PRESETS.flatMap(preset =>
		[2, 3, 4].flatMap(players =>
			PEOPLE.map(person => rowFor(preset.label, withPreset(classic, preset, players), players, person)),
		),
	);
}
