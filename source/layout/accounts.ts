import {bookValue, propertiesOf, raisableFrom, rentAt, saleValue, type Game} from '../engine/index.ts';
import {sum} from '../math/numbers.ts';
import type {Statement} from '../text/game/accounts.ts';
import type {Figure} from '../text/game/spaces.ts';
import {money} from '../text/money.ts';
import {padStart, widest} from '../text/width.ts';
import {bySet, propertyLabel} from './holdings.ts';
import {GAIN, LOSS} from './style/palette.ts';
import {BOLD, DIM, line, spread, stack, type Line, type Style} from './style/spans.ts';

export function accountLines({balance, income, spending}: Statement, width: number): Line[] {
	const section = (figures: readonly Figure[], style: Style): Line[] =>
		figures.map(({label, value}, index) => {
			const total = index === figures.length - 1 ? BOLD : {};
			return spread(line(label, total), line(value, {...style, ...total}), width);
		});
	return stack([section(balance, {}), section(income, GAIN), section(spending, LOSS)]);
}

export function propertyTable(game: Game, player: number, width: number): Line[] {
	const owned = bySet(game.board, propertiesOf(game.state, player));
	if (owned.length === 0) return [line('None.', DIM)];
	const measures = [
		['Rent', rentAt] as const,
		['Cost', bookValue] as const,
		...(game.board.rules.selling
			? [['Sells for', saleValue] as const]
			: game.board.rules.mortgages
				? [['Raises', raisableFrom] as const]
				: []),
	];
	const columns = measures.map(([heading, measure]) => {
		const amounts = owned.map(space => measure(game, space));
		const cells = [heading, ...[...amounts, sum(amounts)].map(amount => money(game.board, amount))];
		return cells.map(cell => padStart(cell, widest(cells) + 2));
	});
	const figures = (row: number): string => columns.map(cells => cells[row]).join('');
	const room = width - figures(0).length;
	return [
		spread(line('Property', DIM), line(figures(0), DIM), width),
		...owned.map((space, index) =>
			spread(
				game.state.mortgaged[space] === 1
					? [...propertyLabel(game, space, room - 4), {text: ' mtg', dim: true}]
					: propertyLabel(game, space, room),
				line(figures(index + 1)),
				width,
			),
		),
		spread(line('Total', BOLD), line(figures(owned.length + 1), BOLD), width),
	];
}
