import type {Reason} from '../../bots/bot.ts';
import {
	because,
	bidTowards,
	botOf,
	isLoaded,
	loadBots,
	pass,
	quoteFrom,
	situationIn,
	type Bot,
	type BotLevel,
	type Decision,
	type Quote,
	type Situation,
} from '../../bots/index.ts';
import {isLegal, playersLeft, playersOf, type Prompt, type Trade} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {answerOpenOffer, dueOffer} from './bot-offers.ts';
import {withLastRoundForeseen} from './clock.ts';
import type {Autoplay} from './pace.ts';
import {isPlayingOut, standInMarks, stopEndlessPlayOut} from './play-out.ts';
import {arePeopleOut, type LiveGame} from './record.ts';
import {isPerson} from './seat.ts';

/** The reasons from whose figures a bot's bid limit could be worked out, and what it says in their place. */
const DISCREET: Partial<Record<Reason['kind'], Reason['kind']>> = {
	pastLimit: 'tooDear',
	worthMore: 'belowWorth',
	goodTrade: 'worthIt',
	keepsReserve: 'canPay',
	needsReserve: 'cashServesBetter',
};

/** A bot's reason as it is told at a hosted table, where its rivals are not all at one keyboard. */
function discreet(reason: Reason): Reason {
	const vaguer = DISCREET[reason.kind];
	return vaguer ? {kind: vaguer} : reason;
}

const MOST_UNWATCHED_ROUNDS = 1000;

/** Whether a bot is minding the seat of someone who is away from a hosted table. It makes no trades for them. */
function isMinded({roomOptions, standIns}: LiveGame, player: number): boolean {
	return roomOptions !== undefined && standIns.has(player);
}

/** A bot sees the board and the state, and never the dice to come. */
export function situationOf(match: LiveGame, decider = match.state.prompt.player): Situation {
	const {state, seats, seed, steps, cursor} = match;
	const isMuted = (player: number): boolean => Boolean(seats[player - 1].mutesBots && !seats[player - 1].bot);
	const muted = playersOf(state).filter(
		player => isMuted(player) || state.leaving.includes(decider) || isMinded(match, player) || isMinded(match, decider),
	);
	const random = new SeededSource(seed).botStream(cursor);
	// Only the rungs ask. In advice, another person is taken to want what the expert would.
	const pricerAt = (player: number): Bot => botOf(botPlaying(match, player) ?? 'expert');
	const people = playersOf(state).filter(player => !botPlaying(match, player));
	const game = {board: match.board, state: withLastRoundForeseen(match, match.clock.played)};
	return {...situationIn(game, random, pricerAt, muted), talks: {people, steps, cursor}};
}

/** What a bot would do at this prompt. */
export function consultBot(match: LiveGame, level: BotLevel): Decision {
	return botOf(level).decide(situationOf(match));
}

/** What the trade's receiver says that it would take, if that is a bot who trades. */
export function askPrice(match: LiveGame, trade: Trade): Quote | undefined {
	const bot = isMinded(match, trade.to) ? undefined : botPlaying(match, trade.to);
	return bot && quoteFrom(botOf(bot), situationOf(match, trade.from), trade);
}

/** Whether the player is a bot or a program, or has left the seat, the bidding or the game to one. */
export function isPlayedByBot({seats, standIns, bidLimits, state}: LiveGame, player: number): boolean {
	return (
		!isPerson(seats[player - 1]) || standIns.has(player) || bidLimits.has(player) || state.leaving.includes(player)
	);
}

export function isBotsTurn(match: LiveGame): boolean {
	const {player} = match.state.prompt;
	const {program} = match.seats[player - 1];
	const isMissing = program !== undefined && !match.programs?.names.includes(program);
	return !match.isOver && !isMissing && isPlayedByBot(match, player);
}

/** Lets the bot whose prompt it is answer it. */
export function moveBot(match: LiveGame): void {
	const {prompt} = match.state;
	const {player} = prompt;
	if (match.seats[player - 1].program !== undefined && match.programs)
		return void match.act(match.programs.take(), {isProgram: true});
	if (match.state.leaving.includes(player)) {
		// Nobody waits for someone who is about to go. A debt is still raised, since a bankruptcy could end the game.
		const action = isLegal(match, pass(player)) ? pass(player) : consultBot(match, 'easy').action;
		return void match.act(action, {isSequel: true, isStandIn: true});
	}

	const bot = botPlaying(match, player);
	const limit = match.bidLimits.get(player);
	if (prompt.kind === 'auction' && limit !== undefined) return void match.act(bidTowards(match, prompt, limit));
	if (!bot) throw new Error("A bot never answers a person's prompt");
	const isMinding = prompt.kind === 'trade' && isMinded(match, player);
	carryOut(match, player, isMinding ? because(pass(player), 'mindsSeat') : consultBot(match, bot));
}

function carryOut(match: LiveGame, player: number, {action, reason}: Decision): void {
	const standIn = match.standIns.get(player);
	const refusal = match.act(action, {
		thought: reason && {player, ...(match.roomOptions ? discreet(reason) : reason)},
		...(standIn && standInMarks(match, standIn)),
	});
	if (refusal) throw new Error(`The ${botPlaying(match, player)} bot's ${action.kind} was refused: ${refusal.kind}`);
}

function offerForBot(match: LiveGame): ReturnType<typeof dueOffer> {
	return dueOffer(match, player => botPlaying(match, player) !== undefined && !isMinded(match, player));
}

/** Lets the bots take back each open offer that they no longer stand by. */
export function takeBackOffers(match: LiveGame): void {
	for (let due = offerForBot(match); due && due.player === due.offer.from; due = offerForBot(match))
		carryOut(match, due.player, {action: {kind: 'withdraw', player: due.player}, reason: undefined});
}

/** Lets a bot answer an open offer, or take back its own, and says whether one had to. */
export function settleOffer(match: LiveGame): boolean {
	const due = offerForBot(match);
	const bot = due && botPlaying(match, due.player);
	if (!bot) return false;
	const {offer, player} = due;
	if (player === offer.from) takeBackOffers(match);
	else carryOut(match, player, answerOpenOffer(situationOf(match, player), offer, botOf(bot).decide));
	return true;
}

/** Bots alone might play for ever, so when nobody is following them they agree to stop at some point. */
function isEndless({board, state, seats}: LiveGame): boolean {
	return (
		board.rules.rounds === 0 &&
		state.round > MOST_UNWATCHED_ROUNDS &&
		playersLeft(state).every(player => !isPerson(seats[player - 1]))
	);
}

/** In milliseconds. Building, bidding and raising cash come in runs, and an offer of a trade takes reading. */
const WAITS: Record<Prompt['kind'], number> = {
	roll: 220,
	bus: 320,
	anywhere: 450,
	buy: 320,
	build: 250,
	freeHouse: 250,
	end: 130,
	auction: 160,
	debt: 200,
	lift: 130,
	trade: 700,
	over: 0,
};

export function waitBefore({kind}: Prompt): number {
	return WAITS[kind];
}

/** Loads whichever of the table's bots are not loaded yet, if there are any. */
function loadSeatedBots({seats, standIns}: LiveGame): Promise<void> | undefined {
	const levels = [...seats, ...standIns.values()].flatMap(({bot}) => bot ?? []);
	return levels.every(isLoaded) ? undefined : loadBots(levels);
}

export function botsAutoplay(match: LiveGame): Autoplay {
	return {
		prepare: () => loadSeatedBots(match) ?? match.programs?.prepare(),
		isDue: () => isBotsTurn(match),
		isUrgent: () => offerForBot(match) !== undefined,
		milliseconds: () => waitBefore(match.state.prompt),
		move(isHurried) {
			if (settleOffer(match)) return;
			if (isHurried && isEndless(match)) match.act({kind: 'stop'});
			else if (!stopEndlessPlayOut(match)) moveBot(match);
		},
		wantsPause: () => arePeopleOut(match) && !isPlayingOut(match),
	};
}

/** The bot that holds the seat, or that stands in for the person who does. */
function botPlaying({seats, standIns}: LiveGame, player: number): BotLevel | undefined {
	return seats[player - 1].bot ?? standIns.get(player)?.bot;
}
