import {exactMoney, shortMoney, withoutCurrencySign} from '../../base/money.ts';
import {padEnd, padStart, widest, widthOf, wrap} from '../../base/width.ts';
import {capitalize, groupDigits, ordinal} from '../../base/words.ts';
import {netWorth, playersLeft, playersOf, type Board, type Game, type GameResult} from '../../game/engine/index.ts';
import type {Question} from '../../view/pages/page.ts';
import {announceWinners, explainEnding, MEASURE_NAMES} from '../../view/sentences/events.ts';
import {decidingMeasure, describeGoal, hasLimit} from '../../view/sentences/rules.ts';
import {
	cashChange,
	describeTurn,
	finalPlaces,
	isPressing,
	leadersOf,
	noteOn,
	writeTimeLeft,
	type Presence,
	type Standing,
	type TimeLeft,
} from '../../view/sentences/standing.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {listedChip, tokenChip} from './marks.ts';
import {ACCENT, GAIN, LOSS, playerBadge, playerStyle, WARNING} from './style/palette.ts';
import {
	BLANK,
	BOLD,
	center,
	DIM,
	firstFitting,
	flow,
	line,
	lineWidth,
	paragraph,
	spread,
	type Line,
	type Span,
} from './style/spans.ts';

/** The mark of the turn, the token and the start of the name. */
const LEAST_PLAYER_WIDTH = 7;
/** Below this width, a player's line has room only for their name and cash. */
const ROOM_FOR_DETAILS = 22;
/** For cash, its change and net worth. */
const ROOM_FOR_THREE_FIGURES = 32;
const BRIEF_FIGURE = 6;
/** From the longest way to write it to the shortest. */
function timeForms(clock: TimeLeft): Line[] {
	return writeTimeLeft(clock).map(text => line(text, isPressing(clock) ? WARNING : clock.isPaused ? DIM : ACCENT));
}

/** The board's name, the round and any time left. The name gives way to the time. */
export function roundLine({board, state, clock}: Game & {readonly clock?: TimeLeft}, width: number): Line {
	const limit = board.rules.rounds > 0 ? ` of ${groupDigits(board.rules.rounds)}` : '';
	const [name, round] = [line(board.name, BOLD), `Round ${groupDigits(state.round)}`];
	if (!clock || state.prompt.kind === 'over') return spread(name, line(` ${round}${limit}`), width);
	const times = timeForms(clock);
	const whole = [...line(` ${round}${limit} · `), ...times[0]];
	if (lineWidth([...name, ...whole]) <= width) return spread(name, whole, width);
	const left = line(round + limit);
	return spread(left, [{text: ' '}, ...firstFitting(times, width - lineWidth(left) - 1)], width);
}

/** Whose decision it is, or who has won and why. */
export function turnLines(game: Game & SeatedBoard & Presence, width: number): Line[] {
	const {prompt} = game.state;
	const banner = (text: string, player: number): Line[] =>
		wrap(text, width)
			.slice(0, 3)
			.map(row => center(line(row, playerBadge(player)), width, playerBadge(player)));
	if (prompt.kind === 'over') {
		const winners = banner(`★ ${announceWinners(game, prompt)}! ★`, prompt.winners[0]);
		return [...winners, ...paragraph(explainEnding(game, prompt), width)];
	}

	return banner(describeTurn(game), prompt.player).slice(0, 1);
}

function standingLines(game: Game & SeatedBoard, {measure}: GameResult, width: number): Line[] {
	const rows = finalPlaces(game, measure).map(({player, rank, figure}) => {
		const left = [
			{text: `${ordinal(rank + 1)} `, ...(rank === 0 ? {...ACCENT, ...BOLD} : DIM)},
			listedChip(game, player, width < 26 ? '' : ' '),
		];
		return spread([...left, {text: ` ${nameOf(game, player)}`, bold: rank === 0}], line(` ${figure}`), width);
	});
	return [spread(line('Standings', BOLD), line(capitalize(MEASURE_NAMES[measure]), DIM), width), ...rows];
}

/** What wins, and what the star beside a player means. */
export function goalLine(game: Game, width: number): Line {
	const goal = describeGoal(game.board.rules);
	// Then the star is for net worth, which is not what the goal names.
	const isByElimination = game.board.rules.ending === 'lastStanding' && !hasLimit(game.board.rules);
	const legends =
		leadersOf(game).length === 0
			? [goal]
			: [`${goal} · ★ leads`, `${goal}  ★ leads`, isByElimination ? goal : `★ ${goal}`];
	return firstFitting(
		legends.map(legend => line(legend, DIM)),
		width,
	);
}

/** Nothing, where there is no change. */
function writeChange(board: Pick<Board, 'currency'>, change: number, width: number): string {
	return change === 0 ? '' : ` ${change > 0 ? '+' : '-'}${shortMoney(board, Math.abs(change), width)}`;
}

function hasWorthColumn({rules}: Board, width: number): boolean {
	const isWorthTheGoal = hasLimit(rules) || rules.ending === 'firstOut';
	return width >= ROOM_FOR_DETAILS && decidingMeasure(rules) === 'netWorth' && (width >= 36 || isWorthTheGoal);
}

function hasChangeColumn(board: Board, width: number): boolean {
	return width >= (hasWorthColumn(board, width) ? ROOM_FOR_THREE_FIGURES : ROOM_FOR_DETAILS);
}

/** The changes in cash, to go under the players where their own lines are too narrow for them. */
export function changeLines(game: Standing, width: number): Line[] {
	const {board, state} = game;
	if (state.prompt.kind === 'over' || width < ROOM_FOR_DETAILS || hasChangeColumn(board, width)) return [];
	const changed = playersOf(state).filter(player => cashChange(game, player) !== 0);
	const figure = (player: number): Span => {
		const change = cashChange(game, player);
		return {text: writeChange(board, change, 6), ...(change > 0 ? GAIN : LOSS), ...BOLD};
	};

	const named = changed.flatMap(player => [{text: ` ${nameOf(game, player)}`}, figure(player)]);
	if (changed.length > 0 && lineWidth(named) + 'Cash:'.length <= width) return [[{text: 'Cash:', ...DIM}, ...named]];
	const entries = changed.map(player => [tokenChip(game, player, ''), figure(player)]);
	return flow(entries, 1, width);
}

/** Everyone's money, with how it has just changed if there is room, or at the end the standings. */
export function playerLines(game: Standing, width: number): Line[] {
	const {board, state} = game;
	if (state.prompt.kind === 'over') return standingLines(game, state.prompt, width);
	const players = playersOf(state);
	if (width < ROOM_FOR_DETAILS) return players.map(player => briefLine(game, player, width));
	const ahead = leadersOf(game);
	const [showsWorth, showsChange] = [hasWorthColumn(board, width), hasChangeColumn(board, width)];
	const changes = players.map(player => cashChange(game, player));
	const signed = changes.map(change =>
		showsChange ? writeChange(withoutCurrencySign(board), change, width < 30 ? 4 : 6) : '',
	);
	const figureWidth = width < 36 && showsWorth ? BRIEF_FIGURE : 11;
	const worths = players.map(player => shortMoney(board, netWorth(game, player), figureWidth));
	const worthWidth = Math.max('worth'.length, widest(worths)) + 1;
	const changeWidth = Math.max(showsChange && width >= 26 ? 5 : 0, widest(signed));

	const rows = players.map((player, index) => {
		const after = [
			{text: padEnd(signed[index], changeWidth), ...(changes[index] > 0 ? GAIN : LOSS), ...BOLD},
			{text: showsWorth ? padStart(worths[index], worthWidth) : '', ...DIM},
		];
		const stars = ahead.includes(player) ? [' ★ ', '★ ', '★'] : [' '];
		const forms = [figureWidth, BRIEF_FIGURE].flatMap(room => {
			const text = state.out[player] > 0 ? 'out' : exactMoney(board, state.cash[player], room);
			return stars.map(star => [{text: star, ...ACCENT}, {text, bold: state.prompt.player === player}, ...after]);
		});
		// The figures close up only where that keeps the name whole, or keeps them all in view.
		const spare = width - lineWidth(nameLine(game, player, width));
		const fitting = (room: number): Line | undefined => forms.find(form => lineWidth(form) <= room);
		const figures = fitting(spare) ?? fitting(width - LEAST_PLAYER_WIDTH) ?? forms[0];
		// Whose cash it is matters more than how it has changed.
		const isCrowded = width - lineWidth(figures) < LEAST_PLAYER_WIDTH;
		return playerLine(game, player, isCrowded ? figures.slice(0, -after.length) : figures, width);
	});
	const heading = `cash${padStart('worth', changeWidth + worthWidth)}`;
	return [...(showsWorth ? [spread(BLANK, line(heading, DIM), width)] : []), ...rows];
}

/** Everyone's cash in as few lines as can be, for when a dialog hides the list of players. */
export function cashLines(game: Game & SeatedBoard, width: number): Line[] {
	const {board, state} = game;
	const entries = (hasNames: boolean): Line[] =>
		playersLeft(state).map(player => [
			{text: player === state.prompt.player ? '►' : '', ...playerStyle(player)},
			tokenChip(game, player, ''),
			{
				text: `${hasNames ? ` ${nameOf(game, player)}` : ''} ${exactMoney(board, state.cash[player], 11)}`,
				bold: player === state.prompt.player,
			},
		]);
	const named = flow(entries(true), 2, width);
	return state.prompt.kind === 'over' ? [] : named.length === 1 ? named : flow(entries(false), 2, width);
}

function briefLine(game: Standing, player: number, width: number): Line {
	const {out, cash, prompt} = game.state;
	const figure = out[player] > 0 ? 'out' : exactMoney(game.board, cash[player], 8);
	return playerLine(game, player, line(` ${figure}`, {bold: prompt.player === player}), width);
}

function nameLine(game: Standing, player: number, width: number): Line {
	const {prompt, out} = game.state;
	const isAsked = prompt.player === player;
	const chip = listedChip(game, player, width < 26 ? '' : ' ');
	return [
		{text: isAsked ? '►' : ' ', ...playerStyle(player)},
		out[player] > 0 ? {text: chip.text, withFewGlyphs: chip.withFewGlyphs, dim: true} : chip,
		{text: ` ${nameOf(game, player)}`, bold: isAsked, dim: out[player] > 0},
	];
}

function playerLine(game: Standing, player: number, figures: Line, width: number): Line {
	const left = nameLine(game, player, width);
	// A note is shown whole or not at all.
	const note = ` ${noteOn(game, player, width >= 40) ?? ''}`.trimEnd();
	const hasRoom = lineWidth([...left, ...figures]) + widthOf(note) <= width;
	return spread([...left, {text: hasRoom ? note : '', dim: true}], figures, width);
}

export function questionLines({title, facts, warning}: Question, width: number): Line[] {
	const rows: string[] = [];
	for (const fact of facts) {
		const joined = `${rows.at(-1)} · ${fact}`;
		if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
		else rows.push(...wrap(fact, width));
	}

	const [first, ...rest] = wrap(title, width);
	const heading = [first, ...(rest.length > 0 ? [rest.join(' ')] : [])].map(row => line(row, BOLD));
	return [...heading, ...rows.map(row => line(row)), ...(warning ? paragraph(warning, width, WARNING) : [])];
}
