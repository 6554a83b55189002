import {leaders, netWorth, playersOf, score, standings, type Game} from '../engine/index.ts';
import {announceWinners, explainEnding, MEASURE_NAMES} from '../text/events.ts';
import {money, shortMoney} from '../text/money.ts';
import type {Question} from '../text/prompts.ts';
import {decidingMeasure, describeGoal} from '../text/rules.ts';
import {nameOf, type Table} from '../text/table.ts';
import {padStart, widest, widthOf, wrap} from '../text/width.ts';
import {capitalize, groupDigits} from '../text/words.ts';
import {ACCENT, playerBadge, playerStyle, WARNING} from './palette.ts';
import {BLANK, BOLD, center, DIM, firstFitting, line, paragraph, spread, type Line} from './spans.ts';

/** The top of the side panel: the round, whose turn it is, everyone's money, and what wins. */
export function statusLines(game: Game & Table, width: number): Line[] {
	const {board, state} = game;
	const {prompt} = state;
	const limit = board.rules.rounds > 0 ? ` of ${groupDigits(board.rules.rounds)}` : '';
	const title = spread(line(board.name, BOLD), line(` Round ${groupDigits(state.round)}${limit}`), width);
	if (prompt.kind === 'over') {
		const style = playerBadge(prompt.winners[0]);
		const banner = wrap(`★ ${announceWinners(game, prompt)}! ★`, width).map(row =>
			center(line(row, style), width, style),
		);
		const heading = spread(line('Standings', BOLD), line(capitalize(MEASURE_NAMES[prompt.measure]), DIM), width);
		const rows = standings(game, prompt.measure).map(player =>
			playerLine(
				game,
				player,
				prompt.winners.includes(player),
				state.out[player] > 0 && score(game, player, prompt.measure) === 0
					? 'out'
					: money(board, score(game, player, prompt.measure)),
				width,
			),
		);
		return [title, ...banner.slice(0, 3), ...paragraph(explainEnding(game, prompt), width), BLANK, heading, ...rows];
	}

	const style = playerBadge(prompt.player);
	const name = nameOf(game, prompt.player);
	const call =
		prompt.kind === 'auction' ? `${name} to bid` : prompt.player === state.mover ? `${name}'s turn` : `Over to ${name}`;
	return [title, center(line(call, style), width, style), ...moneyLines(game, width)];
}

function moneyLines(game: Game & Table, width: number): Line[] {
	const {board, state} = game;
	const players = playersOf(state);
	const measure = decidingMeasure(board.rules);
	const ahead = leaders(game, measure);
	const isLevel = ahead.length === players.length;
	const goal = describeGoal(board.rules);
	const showsWorth =
		measure === 'netWorth' && (width >= 30 || board.rules.rounds > 0 || board.rules.ending === 'firstOut');
	const write = (amount: number): string => shortMoney(board, amount, showsWorth && width < 30 ? 6 : 11);
	const worths = players.map(player => write(netWorth(game, player)));
	const worthWidth = Math.max('worth'.length, widest(worths)) + 1;

	const rows = players.map((player, index) => {
		const figures = write(state.cash[player]) + (showsWorth ? padStart(worths[index], worthWidth) : '');
		return playerLine(game, player, !isLevel && ahead.includes(player), state.out[player] > 0 ? 'out' : figures, width);
	});
	const heading = showsWorth ? [spread(BLANK, line(`cash${padStart('worth', worthWidth)}`, DIM), width)] : [];
	const legends = isLevel ? [goal] : [`${goal} · ★ leads`, `★ ${goal}`];
	return [
		...heading,
		...rows,
		firstFitting(
			legends.map(legend => line(legend, DIM)),
			width,
		),
	];
}

/** The one thing most worth knowing about a player just now. */
function noteOn({state, seats}: Game & Table, player: number): string | undefined {
	const {prompt, waits, jail, out, cardHolder} = state;
	if (prompt.kind === 'over' || out[player] > 0) return seats[player - 1].bot;
	if (prompt.kind === 'auction')
		return prompt.leader === player ? 'leads' : prompt.bidders.includes(player) ? 'bids' : 'dropped';
	if (waits[player] > 0) return `waits ${waits[player]}`;
	return jail[player] > 0 ? 'jail' : cardHolder.includes(player) ? 'has card' : seats[player - 1].bot;
}

function playerLine(game: Game & Table, player: number, isLeading: boolean, figures: string, width: number): Line {
	const {prompt, out} = game.state;
	const isAsked = prompt.kind !== 'over' && prompt.player === player;
	const style = {bold: isAsked, dim: out[player] > 0};
	const status = noteOn(game, player);
	// A note is shown whole or not at all.
	const hasRoom = widthOf(`►1 ${nameOf(game, player)} ${status}${isLeading ? ' ★' : ''} ${figures}`) <= width;
	const note = status && hasRoom ? ` ${status}` : '';
	const left = [
		{text: isAsked ? '►' : ' ', ...playerStyle(player)},
		{text: String(player), ...playerBadge(player)},
		{text: ` ${nameOf(game, player)}`, ...style},
		{text: note, dim: true},
	];
	return spread(left, [{text: isLeading ? ' ★ ' : ' ', ...ACCENT}, ...line(figures, style)], width);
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
