import {setGained} from '../../bots/expert/candidates.ts';
import {chancesAfterTrade, winChances} from '../../bots/expert/index.ts';
import {botOf, pass, situationIn, type Situation} from '../../bots/index.ts';
import {netCash} from '../../bots/trading.ts';
import {
	apply,
	isLegal,
	playersOf,
	type Action,
	type Game,
	type GameEvent,
	type State,
	type Trade,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {eventsBetween, type GameRecord} from '../../table/match/record.ts';
import type {Seat} from '../../table/match/seat.ts';
import {rehearse, settledChances} from './chances.ts';
import {isStillOpen, type PastDecision} from './decisions.ts';
import type {Work} from './work.ts';

/** By player: the bot that played there, or nothing for a person or a program. */
export type Levels = ReadonlyArray<Seat['bot']>;

/** One way to deal with a matter: what happens before any dice, and the chance that this leaves the player with. */
export type Course = {readonly events: readonly GameEvent[]; readonly chance: number};

/** How a course's auction ended, if it had one that anybody won. */
export function saleIn({
	events,
}: Course): {readonly player: number; readonly space: number; readonly price: number} | undefined {
	for (const event of events) if (event.kind === 'won') return event;
	return undefined;
}

/** A matter that was put to a player in a game. */
export type Matter = PastDecision & {readonly game: GameRecord; readonly levels: Levels};

export function playedCourse({game, player, from, to}: Matter): Course {
	const chance = settledChances({board: game.board, state: game.steps[to].state})[player];
	return {events: eventsBetween(game, from, to), chance};
}

/** The dearer of the expert's price and that of the bot who sat there. So the trade is sound, and could have been made. */
function soundPrice(situation: Situation, levels: Levels, trade: Trade): Trade | undefined {
	const level = levels[trade.to];
	const sound = level && botOf('expert').priceToAccept(situation, trade);
	if (!sound || level === 'expert') return sound;
	const real = botOf(level).priceToAccept(situation, trade);
	return real && (netCash(real) > netCash(sound) ? real : sound);
}

/** Whether a trade costs the rival some of their chance, so that a sound one would not have made it. */
function isWindfall(game: Game, rival: number, trade: Trade): boolean {
	return chancesAfterTrade(game, trade)[rival] < winChances(game)[rival];
}

/** Plays the matter on from a step, with rivals who bid and trade as the expert does. */
function* amongSoundRivals(
	{game, levels, player, from}: Matter,
	since: number,
	choose: (situation: Situation) => Action,
): Work<Course> {
	const events: GameEvent[] = [];
	const dice = new SeededSource({number: from, dice: []});
	const {draft, situation} = rehearse({board: game.board, state: game.steps[since].state}, dice, events);
	const state: State = draft.state;
	// Nobody knows what a person would have taken, so they get no offers.
	const people = playersOf(state).filter(seat => !levels[seat]);
	const withOffers: Situation = {
		...situationIn(draft, situation.random, undefined, people),
		// When they are played out, the lesser trades that the estimate likes turn out to gain nothing.
		askPrice: trade => setGained(situation, player, trade.get.deeds) && soundPrice(situation, levels, trade),
	};
	const withoutOffers = situationIn(draft, situation.random, undefined, playersOf(state));
	const answer = (): Action => {
		const {prompt} = state;
		if (prompt.player === player) {
			// Advice that hangs on a chain of trades is more than anyone could be asked to see.
			const action = choose(events.some(({kind}) => kind === 'offered') ? withoutOffers : withOffers);
			const isUnsound =
				action.kind === 'accept' && prompt.kind === 'trade' && isWindfall(draft, prompt.trade.from, prompt.trade);
			return isUnsound ? pass(player) : action;
		}

		if (prompt.kind !== 'trade') return botOf('expert').decide(withoutOffers).action;
		const price = withOffers.askPrice?.(prompt.trade);
		const isEnough = price !== undefined && netCash(prompt.trade) >= netCash(price);
		return {
			kind: isEnough && !isWindfall(draft, prompt.player, prompt.trade) ? 'accept' : 'pass',
			player: prompt.player,
		};
	};

	while (isStillOpen(game.steps[from].state, state)) {
		const action = answer();
		yield 0;
		if (action.kind === 'roll') break;
		apply(draft, action);
	}

	return {events, chance: settledChances(draft)[player]};
}

/** The expert in the player's place, from the start of the matter or from a later step of it. */
export function soundCourse(matter: Matter, since = matter.from): Work<Course> {
	return amongSoundRivals(matter, since, situation => botOf('expert').decide(situation).action);
}

/** The player does nothing that they do not have to. */
export function idleCourse(matter: Matter): Work<Course> {
	const {player} = matter;
	const ways: Action[] = [{kind: 'roll', player}, pass(player)];
	return amongSoundRivals(
		matter,
		matter.from,
		situation => ways.find(way => isLegal(situation, way)) ?? botOf('expert').decide(situation).action,
	);
}
