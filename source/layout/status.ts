import {
	deedAt,
	leaders,
	netWorth,
	playersOf,
	propertiesOf,
	score,
	standings,
	type Board,
	type Game,
} from '../engine/index.ts';
import {announceWinners, explainEnding, MEASURE_NAMES} from '../text/events.ts';
import {money, shortMoney} from '../text/money.ts';
import type {Question} from '../text/prompts.ts';
import {decidingMeasure, describeGoal} from '../text/rules.ts';
import {describeRent} from '../text/spaces.ts';
import {nameOf, type Table} from '../text/table.ts';
import {ellipsize, padStart, widest, widthOf, wrap} from '../text/width.ts';
import {capitalize, groupDigits} from '../text/words.ts';
import {houseMarks, setChip} from './marks.ts';
import {ACCENT, playerBadge, playerStyle, WARNING} from './palette.ts';
import {BLANK, BOLD, center, DIM, firstFitting, line, lineWidth, paragraph, spread, type Line} from './spans.ts';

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
	const {prompt, waits, jail, out, cards} = state;
	if (prompt.kind === 'over' || out[player] > 0) return seats[player - 1].bot;
	if (prompt.kind === 'auction')
		return prompt.leader === player ? 'leads' : prompt.bidders.includes(player) ? 'bids' : 'dropped';
	if (waits[player] > 0) return `waits ${waits[player]}`;
	return jail[player] > 0 ? 'jail' : cards.includes(-player) ? 'has card' : seats[player - 1].bot;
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

/** The properties with those of one set together. */
export function bySet(board: Board, spaces: readonly number[]): number[] {
	const place = (space: number): number =>
		deedAt(board, space).set[0] + (deedAt(board, space).rentBy === 'houses' ? 0 : board.spaces.length);
	return spaces.toSorted((a, b) => place(a) - place(b));
}

/** A property's name and houses, in the fullest form that fits. */
export function propertyLabel(game: Game, space: number, width: number): Line {
	const {name, short} = game.board.spaces[space];
	const chip = setChip(game.board, space);
	const marks = houseMarks(game, space);
	const tail = marks.length > 0 ? [{text: ' '}, ...marks] : [];
	const room = width - lineWidth(tail) - lineWidth(chip);
	return [...chip, {text: widthOf(name) <= room ? name : ellipsize(short ?? name, room)}, ...tail];
}

/** The current player's properties with their rents, and then the others' for as long as rows last. */
export function holdingLines(game: Game & Table, width: number, rows: number): Line[] {
	const {prompt} = game.state;
	const current = prompt.kind === 'over' ? prompt.winners[0] : prompt.player;
	const own = holdingsOf(game, current, width, rows);
	const others = playersOf(game.state).filter(
		player => player !== current && propertiesOf(game.state, player).length > 0,
	);
	const lines = [...own];
	for (const [index, player] of others.entries()) {
		const share = Math.floor((rows - lines.length) / (others.length - index)) - 1;
		if (share >= 3) lines.push(BLANK, ...holdingsOf(game, player, width, share));
	}

	return lines;
}

function holdingsOf(game: Game & Table, player: number, width: number, rows: number): Line[] {
	const owned = bySet(game.board, propertiesOf(game.state, player));
	const name = nameOf(game, player);
	if (rows < 1) return [];
	if (owned.length === 0) return [line(`${name} owns nothing`, DIM)];
	if (rows === 1) return [line(`${name} owns ${owned.length}`, DIM)];

	const titles = [`${name}'s properties`, `${name} owns`].map(text => line(text, {...playerStyle(player), bold: true}));
	const heading = spread(firstFitting(titles, width - 5), line('rent', DIM), width);
	const shown = owned.length < rows ? owned : owned.slice(0, rows - 2);
	const entries = shown.map(space => {
		const rent = game.state.mortgaged[space] === 1 ? ' mtg' : ` ${describeRent(game, space)}`;
		return spread([{text: ' '}, ...propertyLabel(game, space, width - rent.length - 1)], line(rent), width);
	});
	const more = shown.length < owned.length ? [line(` +${owned.length - shown.length} more`, DIM)] : [];
	return [heading, ...entries, ...more];
}
