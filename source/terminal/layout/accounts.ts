import {money, ROUGHLY} from '../../base/money.ts';
import {sumBy} from '../../base/numbers.ts';
import {padStart, widest} from '../../base/width.ts';
import {bookValue, deedAt, propertiesOf, raisableFrom, rentAt, saleValue, type Game} from '../../game/engine/index.ts';
import type {Statement} from '../../view/sentences/accounts.ts';
import type {Figure} from '../../view/sentences/spaces.ts';
import {bySet, propertyLabel} from './holdings.ts';
import {GAIN, LOSS} from './style/palette.ts';
import {BOLD, DIM, line, spread, stack, type Line, type Style} from './style/spans.ts';

export function accountLines({balance, income, spending, inDeeds}: Statement, width: number): Line[] {
	const row = ({label, value}: Figure, style: Style, weight?: Style): Line =>
		spread(line(label, weight), line(value, {...style, ...weight}), width);
	const section = (figures: readonly Figure[], style: Style): Line[] =>
		figures.map((figure, index) => row(figure, style, index === figures.length - 1 ? BOLD : {}));
	const deeds = inDeeds.map(figure => row(figure, {}));
	return stack([section(balance, {}), section(income, GAIN), section(spending, LOSS), deeds]);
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
	// A rent that goes by the dice is given for an average roll.
	const isAverage = (space: number): boolean => deedAt(game.board, space).rentBy === 'dice' && rentAt(game, space) > 0;
	const columns = measures.map(([heading, measure]) => {
		const write = (spaces: readonly number[]): string => {
			const total = sumBy(spaces, space => measure(game, space));
			return (measure === rentAt && spaces.some(isAverage) ? ROUGHLY : '') + money(game.board, total);
		};

		const cells = [heading, ...owned.map(space => write([space])), write(owned)];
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
