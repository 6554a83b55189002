import {briefMoney, ROUGHLY} from '../../base/money.ts';
import {sumBy} from '../../base/numbers.ts';
import {padEnd, padStart, widest, wrap} from '../../base/width.ts';
import {
	bookValue,
	deedAt,
	propertiesOf,
	raisableFrom,
	rentAt,
	saleValue,
	type Board,
	type Game,
} from '../../game/engine/index.ts';
import {nameWithin} from '../../view/labels.ts';
import type {FigureRow, TextPanel} from '../../view/pages/game-panels.ts';
import {bySet} from '../../view/sentences/spaces.ts';
import {propertyLabel} from './holdings.ts';
import {setChip} from './marks.ts';
import {GAIN, LOSS} from './style/palette.ts';
import {BOLD, DIM, firstFitting, line, lineWidth, paragraph, spread, stack, type Line} from './style/spans.ts';

const TERM_WIDTH = 11;
/** With less room than this for a deed's name, what happens to it is put in brief. */
const LEAST_NAME_WIDTH = 12;
const TONES = {gain: GAIN, loss: LOSS};

export function textLines({terms = [], points = [], paragraphs = []}: TextPanel, width: number): Line[] {
	const hanging = (lead: string, indent: number, text: string, style = BOLD): Line[] =>
		wrap(text, width - indent).map((row, index) => [
			{text: padEnd(index === 0 ? lead : '', indent), ...style},
			{text: row},
		]);
	return stack([
		terms.flatMap(([term, meaning]) => hanging(term, TERM_WIDTH, meaning)),
		points.flatMap(text => hanging('•', 2, text, DIM)),
		paragraphs.flatMap(text => paragraph(text, width)),
	]);
}

export function figureLines(board: Board, sections: ReadonlyArray<readonly FigureRow[]>, width: number): Line[] {
	const valueWidth = widest(sections.flat().map(({value}) => value)) + 1;
	const rowLine = ({label, short = label, value, space, tone, isTotal}: FigureRow): Line => {
		const [color, weight] = [tone && TONES[tone], isTotal ? BOLD : {}];
		if (space === undefined) return spread(line(label, weight), line(value, {...color, ...weight}), width);
		const chip = setChip(board, space);
		const forms = [label, short].map(text => [{text: `  ${text}`}, {text: padStart(value, valueWidth), ...color}]);
		const right = firstFitting(forms, width - lineWidth(chip) - LEAST_NAME_WIDTH);
		return spread(
			[...chip, {text: nameWithin(board.spaces, space, width - lineWidth([...chip, ...right]))}],
			right,
			width,
		);
	};

	return stack(sections.map(rows => rows.map(rowLine)));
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
			return (measure === rentAt && spaces.some(isAverage) ? ROUGHLY : '') + briefMoney(game.board, total);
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
