import {range} from '../../source/base/numbers.ts';
import {botWith} from '../../source/bots/expert/decide.ts';
import {viewOf, type Family, type Networks} from '../../source/bots/expert/network.ts';
import {isStalemate} from '../../source/bots/expert/stalemate.ts';
import {STYLES} from '../../source/bots/expert/styles.ts';
import {botOf, type Bot, type Situation} from '../../source/bots/index.ts';
import {apply, leaders, measureFor, playersLeft} from '../../source/game/engine/index.ts';
import {deriveSeed, Stream} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {challengerWith} from '../lib/cheats.ts';
import {label, visitTo, type Visit} from './labels.ts';
import {packLessons, type Lesson, type Lessons} from './lessons.ts';
import {rollForLuck} from './luck.ts';
import {drawTable, pick, type Table} from './tables.ts';
import {ownTurn, strangersTo} from './turns.ts';
import {upset} from './upsets.ts';

const GAMES_ON_A_BOARD = 10;
/** A game that is still on then goes to whoever leads, as it would between people who agree to stop. */
const LAST_ROUND = {stalemate: 70, any: 150};
/** One in so many: of positions that are kept, of turns with an upset, of turns that a stranger plays, and of games with a guest. */
const ONE_IN = {kept: 3, upset: 50, oddTurn: 20, guest: 4};
/** A guest is a stranger who has one seat from the start, for at most so many rounds. */
const GUEST_ROUNDS = 40;

/** How one generation's games are played and labelled. */
export type Schooling = {
	readonly family: Family;
	/** Without any, the hard bot plays. */
	readonly networks: Networks | undefined;
	/** How much a surprise counts for each kept position that it is further off. Less means less noise, and slower learning. */
	readonly trace: number;
	/** The weights of every seat but one, where the aim is to beat them. */
	readonly quarry?: Networks;
};

function resultOf(situation: Situation): number[] {
	const {board, state} = situation;
	const winners =
		state.prompt.kind === 'over'
			? state.prompt.winners
			: leaders(situation, measureFor(board.rules, board.rules.ending));
	return state.cash.map((_, player) => Number(winners.includes(player)) / winners.length);
}

function expertOf(networks: Networks | undefined): Bot {
	return networks ? botWith({networks, style: STYLES.expert}) : botOf('hard');
}

function playGame(where: Table, {family, networks, trace, quarry}: Schooling, seed: number): Lesson[] {
	const learner = quarry && networks ? challengerWith(networks) : expertOf(networks);
	const learnerSeat = (seed >>> 0) % where.players;
	const bots = range(0, where.players).map(seat => (quarry && seat !== learnerSeat ? expertOf(quarry) : learner));
	const table = BotTable.begin(where.board, bots, seed);
	const {state, situation} = table;
	const {random} = situation;
	const isPair = (): boolean => playersLeft(state).length <= 2;
	const strangers = networks && !quarry ? strangersTo(learner, where.board) : [];
	const guest = {
		player: random.below(ONE_IN.guest) === 0 ? learnerSeat + 1 : undefined,
		lastRound: random.below(GUEST_ROUNDS),
		decide: pick(random, ...strangers),
	};
	const visits: Visit[] = [];
	const view = networks && viewOf(situation, {networks, style: STYLES.expert});

	// A pair can also be the last two of a crowd, which the hard bot plays down quickly.
	while (family === 'pair' && !isPair() && table.isOn(LAST_ROUND.any))
		apply(table.game, botOf('hard').decide(situation).action);

	let [turn, play, isOdd, isFresh] = [0, learner.decide, false, false];
	while (table.isOn(LAST_ROUND.any)) {
		if (turn !== state.turns && state.prompt.kind === 'roll') {
			if (family === 'crowd' && networks && isPair()) break;
			if (state.round > LAST_ROUND.stalemate && isStalemate(situation)) break;
			const isGuest = state.mover === guest.player && state.round <= guest.lastRound;
			const isUpset = random.below(ONE_IN.upset) === 0;
			turn = state.turns;
			isOdd = strangers.length > 0 && (isGuest || random.below(ONE_IN.oddTurn) === 0);
			if (networks && (isOdd || isUpset)) visits.push(visitTo(situation, networks, false));
			if (isUpset) upset(situation);
			isFresh ||= isOdd || isUpset;
			const stranger = isGuest ? guest.decide : pick(random, ...strangers);
			play = isOdd ? stranger : ownTurn(bots[state.mover - 1], situation, !quarry);
		}

		const {player, kind} = state.prompt;
		const {action} = (player === state.mover ? play : bots[player - 1].decide)(situation);
		// A prisoner's position counts once they have chosen to stay.
		const isKnown = !isOdd && (action.kind === 'roll' || kind === 'end');
		if (isKnown && (isFresh || random.below(ONE_IN.kept) === 0)) visits.push(visitTo(situation, networks, true));
		isFresh = action.kind === 'accept' || (isFresh && !isKnown);
		const last = visits.at(-1);
		if (view && last?.isLesson && action.kind === 'roll' && state.jail[player] === 0)
			for (const [lucky, luck] of rollForLuck(table.game, view).entries()) last.luck[lucky] += luck;
		else apply(table.game, action);
	}

	const isHandedOver = family === 'crowd' && networks && isPair() && table.isOn(Infinity);
	const result = isHandedOver ? visitTo(situation, networks, false).estimate : resultOf(situation);
	return label(
		visits.filter(visit => visit.family === family),
		result,
		trace,
	);
}

/** Plays games of one family, and labels their positions. */
export function playLessons(schooling: Schooling, games: number, seed: number): Lessons {
	const stream = new Stream(seed);
	return packLessons(
		range(0, games / GAMES_ON_A_BOARD).flatMap(group => {
			const table = drawTable(schooling.family, stream);
			return range(0, GAMES_ON_A_BOARD).flatMap(game =>
				playGame(table, schooling, deriveSeed(deriveSeed(seed, group), game)),
			);
		}),
	);
}
