import {briefMoney} from '../../base/money.ts';
import {leaders, playersOf, score, standings, type Game, type Measure} from '../../game/engine/index.ts';
import {describeOccupant} from '../../table/lobby/seating.ts';
import {isPerson} from '../../table/match/seat.ts';
import {decidingMeasure} from './rules.ts';
import {nameOf, type SeatedBoard} from './table.ts';

// How each player stands, in the few words that any screen keeps in view.

/** Where each person has a screen of their own: which player is looking, and by player, who is not there to play. */
export type Presence = {readonly you?: number; readonly absences?: Readonly<Record<number, 'away' | 'stand-in'>>};

/** What a game with a time limit has left. At 0, the round is the last. */
export type TimeLeft = {readonly seconds: number; readonly isPaused: boolean};

/** A game, and what each player had in cash when whoever is looking last acted. */
export type Standing = Game & SeatedBoard & Presence & {readonly cashBefore: readonly number[]};

/** With no more than this left, the time stands out. */
const HURRY_SECONDS = 300;

export function isPressing({seconds, isPaused}: TimeLeft): boolean {
	return seconds === 0 || (!isPaused && seconds <= HURRY_SECONDS);
}

/** From the longest way to write it to the shortest. */
export function writeTimeLeft({seconds, isPaused}: TimeLeft): string[] {
	if (seconds === 0) return ['Last round', 'last'];
	const [amount, unit] = seconds > 60 ? [Math.ceil(seconds / 60), 'min'] : [seconds, 'sec'];
	return [`${amount} ${unit} ${isPaused ? 'paused' : 'left'}`, `${amount} ${unit}`, `${amount}${unit[0]}`];
}

/** Whose decision it is. */
export function describeTurn(game: Game & SeatedBoard & Presence): string {
	const {prompt, mover} = game.state;
	const name = nameOf(game, prompt.player);
	const [toBid, toMove, toAnswer] =
		prompt.player === game.you
			? ['Your bid', 'Your turn', 'Over to you']
			: [`${name} to bid`, `${name}'s turn`, `Over to ${name}`];
	return prompt.kind === 'auction' ? toBid : prompt.player === mover ? toMove : toAnswer;
}

/** `rank` is from 0. Equal scores share one, except that of two who are out, the one who lasted longer did better. */
export function finalPlaces(game: Game, measure: Measure): Array<{player: number; rank: number; figure: string}> {
	const order = standings(game, measure);
	return order.map((player, index) => {
		const points = score(game, player, measure);
		if (game.state.out[player] > 0 && points === 0) return {player, rank: index, figure: 'out'};
		const rank = order.findIndex(other => score(game, other, measure) === points);
		return {player, rank, figure: briefMoney(game.board, points)};
	});
}

/** Nobody leads while all are level. */
export function leadersOf(game: Game): number[] {
	const ahead = leaders(game, decidingMeasure(game.board.rules));
	return ahead.length === playersOf(game.state).length ? [] : ahead;
}

export function cashChange({state, cashBefore}: Standing, player: number): number {
	return state.out[player] > 0 ? 0 : state.cash[player] - cashBefore[player];
}

/** The one thing most worth knowing about a player just now. */
export function noteOn({state, seats, you, absences}: Standing, player: number, hasRoom: boolean): string | undefined {
	const seat = seats[player - 1];
	const {prompt, waits, jail, out, cardHolder} = state;
	if (out[player] > 0) return undefined;
	if (absences?.[player]) return absences[player] === 'away' ? 'away' : hasRoom ? 'bot stands in' : 'bot';
	if (prompt.kind === 'auction')
		return prompt.leader === player
			? 'leads'
			: prompt.bidders.includes(player)
				? undefined
				: hasRoom
					? 'dropped out'
					: 'no bid';
	if (waits[player] > 0) return `waits ${waits[player]}`;
	if (jail[player] > 0) return 'jail';
	if (cardHolder.includes(player)) return 'has card';
	if (player === you) return 'you';
	return hasRoom && !isPerson(seat) ? describeOccupant(seat) : undefined;
}
