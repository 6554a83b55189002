import {range} from '../../source/base/numbers.ts';
import {botWith} from '../../source/bots/expert/decide.ts';
import {scoresOf, softmax, type Features, type Networks} from '../../source/bots/expert/network.ts';
import {describe, familyOf} from '../../source/bots/expert/outlook.ts';
import {STYLES} from '../../source/bots/expert/styles.ts';
import {
	botOf,
	decide,
	routinely,
	STRATEGIES,
	type Bot,
	type Decision,
	type Situation,
} from '../../source/bots/index.ts';
import {apply, leaders, measureFor, playersOf, type Board} from '../../source/game/engine/index.ts';
import {deriveSeed, Stream} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {packLessons, type Lesson, type Lessons} from './lessons.ts';
import {drawTable} from './tables.ts';
import {upset} from './upsets.ts';

const GAMES_ON_A_BOARD = 10;
/** A game that is still on then goes to whoever leads. */
const LAST_ROUND = 120;
/** One in so many: of positions that are kept, of turns that begin with an upset, and of turns with a look for a trade. */
const ONE_IN = {kept: 5, upset: 40, look: 3};
/** How much of a label comes from further on than the next kept position's own estimate. Less than all of it means less noise. */
const TRACE = 0.88;

/** A position, with the estimate of it by player. One that was followed by an upset says nothing of what came later. */
type Visit = {
	readonly players: readonly number[];
	readonly features: Features;
	readonly estimate: number[];
	isUpset: boolean;
};

type Decide = (situation: Situation) => Decision;

const RECKLESS = {...STRATEGIES.hard, reserve: () => 0, staysInJail: () => true, appraisal: undefined};

/** The way that one turn is played. It is drawn anew each turn, so that no position betrays a weak player. */
function drawStyle(bot: Bot, isSets: boolean, stream: Stream): Decide {
	const kind = stream.below(isSets ? 14 : 10);
	if (kind > 1) {
		const looks = stream.below(ONE_IN.look) === 0;
		return situation => bot.decide(looks ? situation : {...situation, muted: playersOf(situation.state)});
	}

	const idle: Decide = situation =>
		['end', 'buy', 'build'].includes(situation.state.prompt.kind) && stream.below(2) === 0
			? routinely('pass', situation.state.prompt.player)
			: decide(situation, {...RECKLESS, staysInJail: () => false});
	const reckless: Decide = situation => decide(situation, isSets ? RECKLESS : STRATEGIES.greedy);
	return kind === 0 ? idle : reckless;
}

function label(visits: readonly Visit[], result: number[], trace: number): Lesson[] {
	let later = result;
	return visits.toReversed().flatMap(({players, features, estimate, isUpset}) => {
		const lesson = {features, chances: players.map(player => later[player])};
		later = isUpset ? estimate : later.map((chance, player) => trace * chance + (1 - trace) * estimate[player]);
		return isUpset ? [] : [lesson];
	});
}

function playGame(board: Board, size: number, networks: Networks | undefined, seed: number): Lesson[] {
	const bot = networks ? botWith({networks, style: STYLES.expert}) : botOf('hard');
	const table = BotTable.begin(
		board,
		range(0, size).map(() => bot),
		seed,
	);
	const {state, situation} = table;
	const {random} = situation;
	const visits: Visit[] = [];
	const visit = (isUpset: boolean): void => {
		const {players, features} = describe(situation);
		const shares = networks ? softmax(scoresOf(networks[familyOf(situation)], features)) : [];
		visits.push({
			players,
			features,
			isUpset,
			estimate: state.cash.map((_, player) => shares[players.indexOf(player)] ?? 0),
		});
	};

	let [turn, style, isFresh] = [0, bot.decide, false];
	while (table.isOn(LAST_ROUND)) {
		if (turn !== state.turns && state.prompt.kind === 'roll') {
			[turn, style] = [state.turns, drawStyle(bot, familyOf(situation) === 'sets', random)];
			isFresh = random.below(ONE_IN.upset) === 0;
			if (isFresh && networks) visit(true);
			if (isFresh) upset(situation);
		}

		const {action} = (state.prompt.player === state.mover ? style : bot.decide)(situation);
		// A prisoner's position counts once they have chosen to stay, so that staying can be set against leaving.
		const isKnown = action.kind === 'roll' || state.prompt.kind === 'end';
		if (isKnown && (isFresh || random.below(ONE_IN.kept) === 0)) visit(false);
		isFresh = action.kind === 'accept' || (isFresh && !isKnown);
		apply(table.game, action);
	}

	const winners =
		state.prompt.kind === 'over'
			? state.prompt.winners
			: leaders(situation, measureFor(board.rules, board.rules.ending));
	return label(
		visits,
		state.cash.map((_, player) => Number(winners.includes(player)) / winners.length),
		networks ? TRACE : 1,
	);
}

/** Plays games and labels their positions. Without networks, the hard bot plays and each label is the result itself. */
export function playLessons(
	family: keyof Networks,
	networks: Networks | undefined,
	games: number,
	seed: number,
): Lessons {
	const stream = new Stream(seed);
	return packLessons(
		range(0, games / GAMES_ON_A_BOARD).flatMap(group => {
			const {board, players} = drawTable(family, stream);
			return range(0, GAMES_ON_A_BOARD).flatMap(game =>
				playGame(board, players, networks, deriveSeed(deriveSeed(seed, group), game)),
			);
		}),
	);
}
