import {clamp, highest, range, sumBy} from '../../base/numbers.ts';
import {chanceAfter} from '../../bots/expert/index.ts';
import {botOf} from '../../bots/levels.ts';
import {
	deedAt,
	movesOnOffer,
	raisableFrom,
	stepsOfMove,
	stopOfMove,
	type Board,
	type ChosenMove,
	type GameEvent,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {rehearse} from './chances.ts';
import {idleCourse, playedCourse, soundCourse, type Course, type Matter} from './courses.ts';
import {offersIn, type Offer} from './offers.ts';
import type {Work} from './work.ts';

/** Nearer than this to 0 or 1, the estimate cannot tell one choice from another. */
const SLIMMEST = 0.01;

/** Choices are weighed in log odds, where one slip counts about the same in a won, an even or a lost game. */
function logOdds(chance: number): number {
	const bounded = clamp(chance, SLIMMEST, 1 - SLIMMEST);
	return Math.log(bounded / (1 - bounded));
}

function leadOf(course: Course, other: Course): number {
	return logOdds(course.chance) - logOdds(other.chance);
}

/** What is left of a chance after a loss in log odds. */
export function chanceLeft(chance: number, loss: number): number {
	return Math.min(chance, 1 / (1 + Math.exp(loss - logOdds(chance))));
}

/** A decision beside the expert's. */
export type Judgement = Pick<Matter, 'player' | 'from'> & {
	readonly played: Course;
	readonly better: Course;
	/** In log odds: what it gained over doing nothing, and what it gave away against the expert's choice. */
	readonly gain: number;
	readonly loss: number;
	/** For a chance that they did nothing about: the last round in which they went on missing it. */
	readonly untilRound?: number;
	/** For an offer that was turned down: the deeds in it, by which it is known when it comes again. */
	readonly refused?: string;
};

/** What the player's own moves in an auction cost, whatever the others bid: letting the deed go to it, and their last word. */
function* lossAtAuction(matter: Matter): Work<number> {
	const {game, player, from, to} = matter;
	const has = (cursor: number, ...kinds: string[]): boolean =>
		game.steps[cursor].events.some(event => kinds.includes(event.kind) && 'player' in event && event.player === player);
	const cursors = range(from + 1, to + 1);
	const moves = [cursors.find(at => has(at, 'declined')), cursors.findLast(at => has(at, 'bid', 'withdrew'))];
	let loss = 0;
	for (const at of moves.filter(move => move !== undefined)) {
		// A bid that the bank would give back at once for the deed risks nothing, whatever the estimate makes of it.
		const {state, events} = game.steps[at];
		const bid = events.find(event => event.kind === 'bid');
		if (bid && bid.amount <= raisableFrom({board: game.board, state}, bid.space)) continue;
		loss += Math.max(0, leadOf(yield* soundCourse(matter, at - 1), yield* soundCourse(matter, at)));
	}

	return loss;
}

function* judgeWhole(matter: Matter): Work<Judgement> {
	const {player, from} = matter;
	const played = playedCourse(matter);
	const better = yield* soundCourse(matter);
	const idle = yield* idleCourse(matter);
	const shortfall = Math.max(0, leadOf(better, played));
	const isAuction = played.events.some(({kind}) => kind === 'bid' || kind === 'withdrew');
	const own = isAuction ? yield* lossAtAuction(matter) : shortfall;
	// A rival's bad price earns the player no more than a sound one would have.
	const isWithRival = isAuction || played.events.some(({kind}) => kind === 'traded');
	const gain = isWithRival ? leadOf(better, idle) - own : leadOf(played, idle);
	return {player, from, played, better, gain: Math.max(0, gain), loss: Math.min(shortfall, own)};
}

function judgeOffer(player: number, {trade, from, isMade, made, unmade, isGift}: Offer): Judgement {
	const [played, other] = isMade ? [made, unmade] : [unmade, made];
	const lead = leadOf(played, other);
	const gain = isMade && !isGift ? Math.max(0, lead) : 0;
	const refused = isMade ? undefined : [...trade.give.deeds, ...trade.get.deeds].sort((a, b) => a - b).join();
	return {player, from, played, better: lead < 0 ? other : played, gain, loss: Math.max(0, -lead), refused};
}

/** A stop is judged by what could be known before any card was drawn there. The plain choice is as far as the dice show. */
function judgeMove({game, player, from}: Matter, chosen: ChosenMove): Judgement {
	const {board} = game;
	const {state} = game.steps[from];
	const {situation} = rehearse({board, state}, new SeededSource({number: 0, dice: []}));
	const courseOf = (move: ChosenMove): Course => {
		const [to, steps] = [stopOfMove(state, move), stepsOfMove(state, move)];
		const events: GameEvent[] = [
			{kind: 'speedMove', player, reason: move.kind === 'move' ? 'bus' : 'triple'},
			{kind: 'moved', player, from: state.position[player], to, steps},
		];
		return {events, chance: chanceAfter(situation, move)};
	};

	const {action} = botOf('expert').decide(situation);
	const played = courseOf(chosen);
	const better = action.kind === 'move' || action.kind === 'goto' ? courseOf(action) : played;
	const plain = movesOnOffer(state).find(move => stepsOfMove(state, move) === state.roll) ?? chosen;
	const gain = Math.max(0, leadOf(played, courseOf(plain)));
	return {player, from, played, better, gain, loss: Math.max(0, leadOf(better, played))};
}

/** Each trade is judged alone and on its real terms, so that a good one hides no bad one. Then comes the business after them. */
export function* judge(matter: Matter): Work<Judgement[]> {
	const {game, player, from, to} = matter;
	const {kind} = game.steps[from].state.prompt;
	const {action} = game.steps[from + 1] ?? {};
	if (action?.kind === 'move' || action?.kind === 'goto') return [judgeMove(matter, action)];
	if (action && 'offer' in action) return offersIn(matter).map(offer => judgeOffer(player, offer));
	// A trade that raises cash for a debt or a deed makes sense only together with it.
	if (kind !== 'trade' && kind !== 'roll' && kind !== 'end') return [yield* judgeWhole(matter)];
	const offers = offersIn(matter);
	const judgements = offers.map(offer => judgeOffer(player, offer));
	if (kind === 'trade') return judgements;
	const lastTrade = offers.findLast(({isMade}) => isMade);
	const rest = lastTrade ? range(lastTrade.to, to).find(at => game.steps[at].state.prompt.kind === kind) : from;
	return rest === undefined ? judgements : [...judgements, yield* judgeWhole({...matter, from: rest})];
}

/** What a course of business comes to: trading, or else building on a certain set, or else lifting mortgages. */
export function topicOf(board: Board, {events}: Course): string | undefined {
	if (events.some(({kind}) => kind === 'traded')) return 'trade';
	const building = events.find(event => event.kind === 'built');
	if (building) return `build ${deedAt(board, building.space).set[0]}`;
	return events.some(({kind}) => kind === 'lifted') ? 'lift' : undefined;
}

/** The chance that the player did less about than the expert would have, at the end of a turn. */
function missedTopic({board, steps}: GameRecord, {from, played, better, loss}: Judgement): string | undefined {
	const works = ({events}: Course): number => events.filter(({kind}) => kind === 'built' || kind === 'lifted').length;
	if (loss === 0 || steps[from].state.prompt.kind !== 'end' || topicOf(board, played) === 'trade') return undefined;
	const topic = topicOf(board, better);
	return topic === 'trade' || works(better) > works(played) ? topic : undefined;
}

/** A chance that comes back within so many rounds is the same one. A trade that waits for as long is charged in full. */
const PATIENCE = 3;

function asOne({steps}: GameRecord, topic: string, run: readonly Judgement[]): Judgement {
	const [round, untilRound] = [run[0], run[run.length - 1]].map(({from}) => steps[from].state.round);
	const largest = run.reduce((most, {loss}) => Math.max(most, loss), 0);
	// It is told at the first turn when it was plain to see.
	const told = run.find(each => each.loss >= largest / 2) ?? run[0];
	const merged = {...told, gain: sumBy(run, ({gain}) => gain), untilRound};
	// A trade can be made only once, and is as good a turn later.
	if (topic === 'trade') return {...merged, loss: largest * Math.min(1, (untilRound - round) / PATIENCE)};
	const total = sumBy(run, ({loss}) => loss);
	return {...merged, loss: clamp(costOfWaiting(run, told) * EVEN_SLOPE, told.loss, total)};
}

/** In an even game, a change of chance is this many times as large in log odds. */
const EVEN_SLOPE = 4;

/** Each turn costs its own delay, but all of them no more than the player lacked at their best, or ever had to lose. */
function costOfWaiting(run: readonly Judgement[], told: Judgement): number {
	const delayOf = ({played, better}: Judgement): number => better.chance - played.chance;
	const room = 1 - Math.max(...run.map(({played}) => played.chance));
	const most = Math.max(...run.map(({better}) => better.chance));
	return Math.max(delayOf(told), Math.min(sumBy(run, delayOf), room, most));
}

/** An offer that was turned down again and again could have been taken only once. */
function withoutRepeats(judgements: readonly Judgement[]): Judgement[] {
	const worstOf = (deeds: string): Judgement | undefined =>
		highest(
			judgements.filter(({refused}) => refused === deeds),
			({loss}) => loss,
		);
	return judgements.filter(each => each.refused === undefined || each === worstOf(each.refused));
}

/** One player's judgements, with a chance that was missed turn after turn as one. */
export function mergeDelays(game: GameRecord, judgements: readonly Judgement[]): Judgement[] {
	const roundOf = ({from}: Judgement): number => game.steps[from].state.round;
	const others: Judgement[] = [];
	const runs: Array<{readonly topic: string; readonly run: Judgement[]}> = [];
	const latest = new Map<string | undefined, Judgement[]>();
	for (const judgement of withoutRepeats(judgements)) {
		// Doing some of it ends the wait.
		latest.delete(topicOf(game.board, judgement.played));
		const topic = missedTopic(game, judgement);
		const run = latest.get(topic);
		if (topic === undefined) others.push(judgement);
		else if (run && roundOf(judgement) - roundOf(run[run.length - 1]) <= PATIENCE) run.push(judgement);
		else {
			const begun = [judgement];
			latest.set(topic, begun);
			runs.push({topic, run: begun});
		}
	}

	return [...others, ...runs.map(({topic, run}) => asOne(game, topic, run))];
}
