import type {SimulationReport, Wins} from '../../analysis/simulation/report.ts';
import {money} from '../../base/money.ts';
import {ellipsize} from '../../base/width.ts';
import {count, groupDigits, percent} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {ACCENT, GAIN} from '../../terminal/layout/style/palette.ts';
import {BOLD, DIM, line, paragraph, stack, type Line} from '../../terminal/layout/style/spans.ts';
import {bar, tabulate} from '../../terminal/layout/tabulate.ts';

const BAR_WIDTH = 20;

function headings(...texts: string[]): Line[] {
	return texts.map(text => line(text, BOLD));
}

function winLines(title: string, rows: ReadonlyArray<readonly [string, Wins]>): Line[] {
	const cells = rows.map(([name, {wins, share, interval}]) => [
		name,
		groupDigits(Math.round(wins)),
		percent(share, 1),
		line(`${percent(interval[0], 1)} to ${percent(interval[1], 1)}`, DIM),
		line(bar(share, BAR_WIDTH), ACCENT),
	]);
	return tabulate(
		[headings(title, 'Wins', 'Share', '95% interval'), ...cells],
		['left', 'right', 'right', 'right', 'left'],
	);
}

function lengthLines({lengths, games, unfinished}: SimulationReport): Line[] {
	const rows = [
		...lengths.map(row => [row.from === row.to ? `${row.to}` : `${row.from}-${row.to}`, row.games] as const),
		['unfinished', unfinished] as const,
	];
	const most = Math.max(...rows.map(([, times]) => times));
	const cells = rows.map(([label, times]) => [
		label,
		percent(times / games, 1),
		line(bar(times / most, BAR_WIDTH * 2), ACCENT),
	]);
	return tabulate([headings('Rounds', 'Games'), ...cells], ['right', 'right', 'left']);
}

function propertyLines(board: Board, {properties}: SimulationReport): Line[] {
	if (properties.every(({spent, rent}) => spent === 0 && rent === 0)) return [line('No property was bought.')];
	const best = Math.max(...properties.map(property => property.return));
	const cells = properties.map(property => [
		ellipsize(property.name, 24),
		money(board, property.spent),
		money(board, property.rent),
		property.spent > 0 ? percent(property.return) : '-',
		line(bar(property.return / best, BAR_WIDTH), GAIN),
	]);
	return tabulate(
		[headings('Property, in a game', 'Spent', 'Rent', 'Return'), ...cells],
		['left', 'right', 'right', 'right', 'left'],
	);
}

export function reportLines(board: Board, report: SimulationReport, width: number): Line[] {
	const {games, turns, seconds, seed, medianRounds, verdicts} = report;
	if (games === 0) return [line('No game was finished.')];
	const median =
		medianRounds === undefined ? '' : ` Half of those that ended were over by round ${groupDigits(medianRounds)}.`;
	return stack([
		[
			line(board.name, BOLD),
			...paragraph(
				`${count(games, 'game')} and ${count(turns, 'turn')} in ${seconds.toFixed(1)} s, with seed ${seed}.${median}`,
				width,
			),
		],
		winLines(
			'Player',
			report.players.map(player => [player.name, player]),
		),
		winLines(
			'Seat',
			report.seats.map((wins, seat) => [`${seat + 1}`, wins]),
		),
		lengthLines(report),
		propertyLines(board, report),
		verdicts.flatMap(verdict => paragraph(verdict, width, BOLD)),
	]);
}
