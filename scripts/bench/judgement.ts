import {findMistakes, type Report} from '../../source/analysis/review/mistakes.ts';
import {range, sum, sumBy} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import {loadExpert, pass, type BotLevel} from '../../source/bots/index.ts';
import {
	countOwned,
	deedAt,
	isLegal,
	NOTHING,
	playersLeft,
	propertiesOf,
	type Action,
} from '../../source/game/engine/index.ts';
import {BY_THE_BOOK, QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import type {Seat} from '../../source/table/match/seat.ts';
import type {Row} from './measure.ts';
import {builtIn} from './samples.ts';

const GAMES = 40;
const MOST_ROUNDS = 80;
const TABLES = [2, 4];
const RIVALS: readonly BotLevel[] = ['easy', 'normal', 'hard', '2', '5', 'expert'];
const LEVELS: readonly BotLevel[] = ['easy', 'normal', 'hard', 'expert'];
const BALTIC = 3;
const ANN = 1;

/** What Ann does in place of her level's choice, if anything. `since` is the step at which she first did so. */
export type Blunder = (match: Match, since: number | undefined) => Action | undefined;

/** The rounds for which she sits on her cash. */
const IDLE_ROUNDS = 8;

function isIn({state}: Match, space: number): boolean {
	return (state.prompt.kind === 'buy' || state.prompt.kind === 'auction') && state.prompt.space === space;
}

/** Whether the player owns all of the street's set but so many. */
function lacks({board, state}: Match, player: number, space: number, count: number): boolean {
	const {set, rentBy} = deedAt(board, space);
	return rentBy === 'houses' && countOwned(state, player, set) === set.length - count;
}

export const BLUNDERS: Readonly<Record<string, Blunder>> = {
	'$340 for Baltic Avenue at auction'(match) {
		if (!isIn(match, BALTIC) || match.state.cash[ANN] < 340) return undefined;
		return match.state.prompt.kind === 'buy' ? pass(ANN) : {kind: 'bid', player: ANN, amount: 340};
	},
	"Selling the deed that completes a rival's set, at its list price"(match, since) {
		const {board, state} = match;
		if (since !== undefined || state.prompt.kind !== 'end') return undefined;
		for (const to of playersLeft(state).filter(player => player !== ANN)) {
			const space = propertiesOf(state, ANN).find(each => each > BALTIC && lacks(match, to, each, 1));
			if (space === undefined) continue;
			const get = {...NOTHING, cash: deedAt(board, space).price};
			return {kind: 'trade', player: ANN, to, give: {...NOTHING, deeds: [space]}, get};
		}

		return undefined;
	},
	'Sitting on $600 or more with an unbuilt set, for eight rounds'(match, since) {
		const {state, steps} = match;
		if (state.prompt.kind !== 'end') return undefined;
		if (since !== undefined) return state.round < steps[since].state.round + IDLE_ROUNDS ? pass(ANN) : undefined;
		const isBare = (space: number): boolean =>
			space > BALTIC && lacks(match, ANN, space, 0) && state.houses[space] === 0;
		return state.cash[ANN] >= 600 && propertiesOf(state, ANN).some(isBare) ? pass(ANN) : undefined;
	},
	'Declining the deed that completes her set, and not bidding'(match, since) {
		const {board, state, steps} = match;
		const {prompt} = state;
		if (since !== undefined)
			return prompt.kind === 'auction' && steps[since].state.turns === state.turns ? pass(ANN) : undefined;
		if (prompt.kind !== 'buy' || prompt.space <= BALTIC || !lacks(match, ANN, prompt.space, 1)) return undefined;
		return state.cash[ANN] >= deedAt(board, prompt.space).price ? pass(ANN) : undefined;
	},
};

const doNothing: Blunder = ({state}) => (state.prompt.kind === 'roll' ? {kind: 'roll', player: ANN} : pass(ANN));

type Played = {readonly match: Match; readonly since: number | undefined};

/** A game of Ann, a person who plays as this level does. The seed also picks the rules and the level of her rivals. */
export function gameOf(level: BotLevel, players: number, seed: number, blunder?: Blunder): Played {
	const board = withPreset(builtIn('classic'), seed % 2 === 0 ? QUICK : BY_THE_BOOK, players);
	const bot = RIVALS[Math.floor(seed / 2) % RIVALS.length];
	const seats = [{name: 'Ann'}, ...['Bo', 'Cy', 'Di'].map((name): Seat => ({name, bot}))].slice(0, players);
	const match = Match.begin({board, seats, seed: {number: seed, dice: []}});
	let since: number | undefined;
	while (!match.isOver && match.state.out[ANN] === 0 && match.state.round <= MOST_ROUNDS) {
		if (isBotsTurn(match)) {
			moveBot(match);
			continue;
		}

		const planted = blunder?.(match, since);
		const isPlanted = planted !== undefined && isLegal(match, planted);
		if (isPlanted) since ??= match.cursor;
		match.act(isPlanted ? planted : consultBot(match, level).action);
		// Whoever is offered the blunder takes it.
		if (isPlanted && planted.kind === 'trade') match.act({kind: 'accept', player: planted.to});
	}

	return {match, since};
}

export function reportOn(match: Match): Report | undefined {
	const work = findMistakes(match);
	for (let next = work.next(); ; next = work.next()) if (next.done) return next.value.at(0);
}

/** The share of games with this blunder in which the review names a mistake of that round, or of the rounds that it lasted. */
function foundShare(blunder: Blunder, players: number): string {
	const found: boolean[] = [];
	for (let seed = 1; found.length < GAMES; seed++) {
		const {match, since} = gameOf('expert', players, seed, blunder);
		if (since === undefined) continue;
		const {round} = match.steps[since].state;
		const mistakes = reportOn(match)?.mistakes ?? [];
		found.push(
			mistakes.some(
				each =>
					each.round === round ||
					(each.untilRound !== undefined && each.round > round && each.round < round + IDLE_ROUNDS),
			),
		);
	}

	return percent(found.filter(Boolean).length / GAMES);
}

function reportsOn(level: BotLevel, players: number, blunder?: Blunder): Report[] {
	return range(1, GAMES + 1).flatMap(seed => reportOn(gameOf(level, players, seed, blunder).match) ?? []);
}

function describeSkill(reports: readonly Report[]): string {
	const skills = reports.flatMap(({skill}) => skill ?? []).sort((a, b) => a - b);
	const [low, high] = [0.1, 0.9].map(share => skills[Math.floor(share * skills.length)]);
	const mistakes = sumBy(reports, report => report.mistakes.length) / reports.length;
	return `${Math.round(sum(skills) / skills.length)} (${low} to ${high}), ${mistakes.toFixed(2)} mistakes a game`;
}

/** Whether the review finds planted blunders, spares a sound player, and orders the levels by skill. */
export async function judgement(): Promise<Row[]> {
	await loadExpert();
	return TABLES.flatMap((players): Row[] => [
		...Object.entries(BLUNDERS).map(([name, blunder]): Row => [
			`${players} players. Found: ${name}`,
			foundShare(blunder, players),
		]),
		['Skill of doing nothing', describeSkill(reportsOn('easy', players, doNothing))],
		...LEVELS.map((level): Row => [`Skill of \`${level}\``, describeSkill(reportsOn(level, players))]),
	]);
}
