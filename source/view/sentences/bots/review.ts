import {lastPlayed} from '../../../analysis/review/chances.ts';
import type {Course} from '../../../analysis/review/courses.ts';
import {shareOfLuck, type Fortune} from '../../../analysis/review/luck.ts';
import type {Mistake, Report} from '../../../analysis/review/mistakes.ts';
import type {Review} from '../../../analysis/review/reviewer.ts';
import {dangerIn, subjectOf, type TurningPoint} from '../../../analysis/review/turning-points.ts';
import {money} from '../../../base/money.ts';
import {sumBy} from '../../../base/numbers.ts';
import {count, list, percent} from '../../../base/words.ts';
import {BANK, isHotel, playersOf, type GameEvent, type State} from '../../../game/engine/index.ts';
import type {Chances} from '../../../table/match/adviser.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import {headlineOf} from '../recap.ts';
import {nameOf, placeOf} from '../table.ts';
import {asReport, describeBetter, summarizeBusiness} from './business.ts';
import {sayChance, writeChance} from './chances.ts';
import {describeSkill, SKILL_MEANING} from './skill.ts';

export const NO_TURNING_POINTS = 'Nothing has moved the chances much.';
export const NO_PEOPLE = 'No person made a decision in this game.';

/** The chances in sentences are given for about so many rounds, evenly spread. */
const ROUNDS_TOLD = 10;

const OPPORTUNITIES = [
	['traded', 'trade'],
	['lifted', 'lift a mortgage'],
	['built', 'build'],
] as const;

/** A share in whole points of percentage. */
function inPoints(share: number): number {
	return Math.round(share * 100);
}

/** A chance as it is told: in whole points, in a column, and in a sentence. */
type Stated = {readonly points: number; readonly figure: string; readonly words: string};

/** Only a player who is out, or whose game is over, is ever at 0% or 100%. */
function stated(chance: number, isCertain: boolean): Stated {
	return isCertain
		? {points: inPoints(chance), figure: percent(chance), words: percent(chance)}
		: {points: Math.min(inPoints(chance), 99), figure: writeChance(chance), words: sayChance(chance)};
}

export function statedAt({prompt, out}: State, player: number, chance: number): Stated {
	return stated(chance, prompt.kind === 'over' || out[player] > 0);
}

function statedAfter(player: number, {events, chance}: Course): Stated {
	return stated(
		chance,
		events.some(event => event.kind === 'ended' || (event.kind === 'out' && event.player === player)),
	);
}

/** Where a fortune ends, which is before any agreement to stop. */
export function statedEnd(game: GameRecord, {player, end}: Fortune): Stated {
	return statedAt(game.steps[lastPlayed(game)].state, player, end);
}

/** What a landing cost the player, even if they could not pay it, and what it brought them. */
function stakeOf({player, events}: TurningPoint): {readonly cost: number; readonly gain: number} {
	const payments = events.filter(event => event.kind === 'paid');
	const debt = events.filter(event => event.kind === 'short').find(short => short.player === player);
	const bills = payments.filter(({from, cause}) => from === player && ['rent', 'fee', 'gift'].includes(cause));
	const gains = payments.filter(({to, cause}) => to === player && ['salary', 'prize', 'gift'].includes(cause));
	const [cost, gain] = [bills, gains].map(each => sumBy(each, ({amount}) => amount));
	return {cost: Math.max(cost, debt?.amount ?? 0), gain};
}

function describeRoll(game: GameRecord, point: TurningPoint): string {
	const own = point.events.filter(event => 'player' in event && event.player === point.player);
	const has = (kind: GameEvent['kind']): boolean => own.some(event => event.kind === kind);
	const move = own.findLast(event => event.kind === 'moved');
	if (has('jailed')) return 'went to jail';
	if (!move && own.some(event => event.kind === 'rolled' && event.speed)) return 'had a stop to choose';
	if (!move) return has('out') ? 'went bankrupt in jail' : 'stayed in jail';
	const isSecond = own.some(event => event.kind === 'speedMove' && ['forSale', 'rentOwed'].includes(event.reason));
	const landing = `landed on ${isSecond ? `${placeOf(game, move.from)} and then ` : ''}${placeOf(game, move.to)}`;
	const bought = own.flatMap(event => (event.kind === 'bought' ? [placeOf(game, event.space)] : []));
	if (bought.length > 0) return isSecond ? `${landing}, and bought ${list(bought)}` : `${landing} and bought it`;
	const building = own.find(event => event.kind === 'built');
	const gift = building && isHotel(game.board, building.houses) ? 'hotel' : 'house';
	if (building) return `${landing} and ${building.price > 0 ? 'built' : `got a free ${gift}`}`;
	const {cost, gain} = stakeOf(point);
	const salary = sumBy(point.events, event =>
		event.kind === 'paid' && event.to === point.player && event.cause === 'salary' ? event.amount : 0,
	);
	const income = [
		gain > salary ? `, collecting ${money(game.board, gain - salary)}` : '',
		salary > 0 ? `, with a salary of ${money(game.board, salary)}` : '',
	];
	const stake = cost > 0 ? `, ${money(game.board, cost)}` : income.join('');
	if (has('out')) return `${landing}${stake}, and went bankrupt`;
	if (stake) return `${landing}${stake}`;
	const owner = game.steps[point.cursor].state.owner[move.to];
	if (owner === BANK) return `${landing}, which was for sale`;
	if (owner === point.player) return `${landing}, which was their own`;
	// When nothing happened, the news is the rent that was missed.
	return `${landing}${point.after[point.player] > point.before[point.player] ? ' and paid nothing' : ''}`;
}

/** "landed on Boardwalk, $1,400". */
export function turningPointDeed(game: GameRecord, point: TurningPoint): string {
	const {kind, player, events} = point;
	const deed = kind === 'roll' ? describeRoll(game, point) : asReport(summarizeBusiness(game, player, events));
	const isLast = events.some(event => event.kind === 'ended');
	return deed || (isLast ? 'ended the last turn' : 'ended the turn');
}

export function describeTurningPoint(game: GameRecord, point: TurningPoint): string {
	return `${nameOf(game, point.player)} ${turningPointDeed(game, point)}`;
}

/** The cause of a swing that the landing itself does not show, if one is plain. */
export function describeDanger(game: GameRecord, point: TurningPoint): string {
	const {cost, gain} = stakeOf(point);
	const danger = dangerIn(game, point, Math.max(cost, gain));
	if (!danger) return '';
	const rent = `${money(game.board, danger.rent)} at ${placeOf(game, danger.space)}`;
	return danger.isAhead ? `That put ${rent} within a roll.` : `That escaped ${rent}.`;
}

function changeOf({events, before, after}: TurningPoint, player: number): readonly [Stated, Stated] {
	return [stated(before[player], false), statedAfter(player, {events, chance: after[player]})];
}

function describeChange(point: TurningPoint, player: number): string {
	const [before, after] = changeOf(point, player);
	return `${before.words} to ${after.words}`;
}

/** "Ann 48% to 9%". */
export function describeSwing(game: GameRecord, point: TurningPoint): string {
	const player = subjectOf(game, point);
	return `${nameOf(game, player)} ${describeChange(point, player)}`;
}

/** What a turning point did to everyone whose chances it moved, with the largest change first. */
export function describeAllSwings(game: GameRecord, point: TurningPoint): string {
	const moved = (player: number): number => {
		const [before, after] = changeOf(point, player);
		return Math.abs(after.points - before.points);
	};

	return playersOf(game.state)
		.filter(player => moved(player) > 0)
		.sort((a, b) => moved(b) - moved(a))
		.map(player => `${nameOf(game, player)} ${describeChange(point, player)}`)
		.join(', ');
}

/** "stayed in jail". */
export function playedDeed(game: GameRecord, mistake: Mistake): string {
	const {player, cursor, round, played, better, untilRound = round} = mistake;
	const {prompt, jail} = game.steps[cursor].state;
	const lasting = untilRound > round ? ` through round ${untilRound}` : '';
	const deed = asReport(summarizeBusiness(game, player, played.events));
	if (deed) return `${deed}${lasting && `, and held back${lasting}`}`;
	if (prompt.kind === 'roll' && jail[player] > 0) return 'stayed in jail';
	const chances = OPPORTUNITIES.filter(([kind]) => better.events.some(event => event.kind === kind));
	const missed = `missed ${lasting ? 'chances' : 'a chance'} to ${list(chances.map(([, verb]) => verb))}`;
	return `${chances.length > 0 ? missed : 'did nothing'}${lasting}`;
}

export function describePlayed(game: GameRecord, mistake: Mistake): string {
	return `${nameOf(game, mistake.player)} ${playedDeed(game, mistake)}`;
}

function pointsLost({player, better, played}: Mistake): number {
	return statedAfter(player, better).points - statedAfter(player, played).points;
}

/** "-9 points". */
export function describeCost(mistake: Mistake): string {
	return pointsLost(mistake) > 0 ? `-${count(pointsLost(mistake), 'point')}` : 'under a point';
}

export function describeRemedy(game: GameRecord, mistake: Mistake): string {
	const {player, round, untilRound = round} = mistake;
	const [better, played] = [mistake.better, mistake.played].map(course => statedAfter(player, course).words);
	const effect =
		pointsLost(mistake) === 0
			? 'By then it cost under a point of the chance to win.'
			: untilRound > round
				? `That gives a chance of ${better}, and waiting cost about ${count(pointsLost(mistake), 'point')} of it.`
				: `That gives a chance of ${better} in place of ${played}.`;
	return `Better: ${describeBetter(game, mistake)}. ${effect}`;
}

export function describeCleanSheet(game: GameRecord, {player}: Report): string {
	return `${nameOf(game, player)} made no clear mistake.`;
}

/** A fortune in whole points that still add up. */
export function roundedFortune(
	game: GameRecord,
	fortune: Fortune,
): {readonly dice: number; readonly decisions: number} {
	const dice = inPoints(fortune.dice);
	return {dice, decisions: statedEnd(game, fortune).points - inPoints(fortune.start) - dice};
}

export function describeFortune(game: GameRecord, fortune: Fortune): string {
	const {dice, decisions} = roundedFortune(game, fortune);
	const effect = (points: number): string =>
		points === 0 ? 'changed nothing' : `${points > 0 ? 'gave' : 'took'} ${count(Math.abs(points), 'point')}`;
	const journey = `${nameOf(game, fortune.player)} went from ${percent(fortune.start)} to ${statedEnd(game, fortune).words}`;
	const until = lastPlayed(game) < game.cursor ? ' before the game was stopped' : '';
	return `${journey}${until}: dice and cards ${effect(dice)}, and all else, such as the players' choices, ${effect(decisions)}.`;
}

/** Why a fortune starts from an even share and the chart does not. */
export function describeOpening({board}: GameRecord, {start, opening}: Fortune): string {
	const cause = board.rules.dealtDeeds > 0 ? 'seat and the deal' : 'seat';
	return inPoints(opening) === inPoints(start)
		? ''
		: `The luck of the ${cause} made it ${sayChance(opening)} at the start.`;
}

export function describeLargestRoll({largestRoll: {round, luck}}: Fortune): string {
	const points = count(Math.abs(inPoints(luck)), 'point');
	return inPoints(luck) === 0
		? ''
		: `One roll in round ${round} was ${points} ${luck > 0 ? 'better' : 'worse'} than an average one.`;
}

export function describeLuck(fortunes: readonly Fortune[]): string {
	if (fortunes.every(({dice, decisions}) => inPoints(dice) === 0 && inPoints(decisions) === 0))
		return 'Neither luck nor skill has told yet.';
	const share = shareOfLuck(fortunes);
	const verdict = share > 0.65 ? 'Mostly luck' : share < 0.35 ? 'Mostly not luck' : 'Partly luck';
	return `${verdict}: dice and cards made about ${Math.round(share * 20) * 5}% of the difference.`;
}

function listChances(game: GameRecord, state: State, chances: Chances): string {
	return list(
		playersOf(state).map(player => `${nameOf(game, player)} ${statedAt(state, player, chances[player]).words}`),
	);
}

function mistakesInSentences(game: GameRecord, report: Report): string[] {
	if (report.mistakes.length === 0) return [describeCleanSheet(game, report)];
	return report.mistakes.map(
		mistake => `Round ${mistake.round}: ${describePlayed(game, mistake)}. ${describeRemedy(game, mistake)}`,
	);
}

/** The whole review, a sentence or two to a line, as a screen reader likes it. */
export function reviewInSentences(game: GameRecord, review: Review): string[] {
	const {rounds, final, turningPoints, reports, fortunes} = review;
	const section = (title: string, lines: readonly string[] | undefined, ifEmpty = ''): string[] =>
		lines ? ['', title, ...(lines.length > 0 ? lines : [ifEmpty])] : [];
	const every = Math.ceil(rounds.length / ROUNDS_TOLD);
	return [
		`${headlineOf(game)}.`,
		...section('Chances to win, estimated for sound play by all', [
			...rounds
				.filter((_, index) => index % every === 0)
				.map(({round, cursor, chances}) => `Round ${round}: ${listChances(game, game.steps[cursor].state, chances)}.`),
			`${game.state.prompt.kind === 'over' ? 'At the end' : 'Now'}: ${listChances(game, game.state, final)}.`,
		]),
		...section(
			'Turning points',
			turningPoints?.map(point =>
				`Round ${point.round}: ${describeTurningPoint(game, point)}. Estimated chance: ${describeSwing(game, point)}. ${describeDanger(game, point)}`.trimEnd(),
			),
			NO_TURNING_POINTS,
		),
		...section(
			'Skill',
			reports?.length ? [...reports.map(report => describeSkill(game, report)), SKILL_MEANING] : undefined,
		),
		...section(
			'Costliest decisions',
			reports?.flatMap(report => mistakesInSentences(game, report)),
			NO_PEOPLE,
		),
		...section(
			'Luck',
			fortunes && [
				describeLuck(fortunes),
				...fortunes.map(fortune => `${describeFortune(game, fortune)} ${describeOpening(game, fortune)}`.trimEnd()),
			],
		),
	];
}
