import {cut, ellipsize, spaces, widthOf, wrap} from '../../../base/width.ts';

/** Colours are codes of the 256-colour palette. Without colour, only the other three remain. */
export type Style = {
	readonly color?: number;
	readonly fill?: number;
	readonly bold?: boolean;
	readonly dim?: boolean;
	readonly inverse?: boolean;
};

/** `withoutColor` stands in for text that means nothing without its colour, and `withFewGlyphs` for text that only a full font has. */
export type Span = Style & {readonly text: string; readonly withoutColor?: string; readonly withFewGlyphs?: string};

/** One row of styled text. */
export type Line = readonly Span[];

export const BOLD: Style = {bold: true};
export const DIM: Style = {dim: true};
export const BLANK: Line = [];

export function line(text: string, style?: Style): Line {
	return [{text, ...style}];
}

export function lineWidth(spans: Line): number {
	return spans.reduce((sum, span) => sum + widthOf(span.text), 0);
}

export function plainText(spans: Line): string {
	return spans.map(span => span.text).join('');
}

export function restyle(spans: Line, style: Style): Line {
	return spans.map(span => ({...span, ...style}));
}

/** The line cut to the width, with an ellipsis if anything is lost. */
export function clip(spans: Line, width: number): Line {
	if (lineWidth(spans) <= width) return spans;
	const kept: Span[] = [];
	let room = width;
	for (const span of spans) {
		if (widthOf(span.text) >= room) {
			const text = ellipsize(`${span.text} `, room);
			const standIn = span.withFewGlyphs && {withFewGlyphs: cut(span.withFewGlyphs, widthOf(text))};
			return [...kept, {...span, text, ...standIn}];
		}

		kept.push(span);
		room -= widthOf(span.text);
	}

	return kept;
}

/** Exactly `width` wide, with one part at each end. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
	const end = clip(right, width);
	const room = width - lineWidth(end);
	const start = clip(left, end.length > 0 && lineWidth(left) > room ? room - 1 : room);
	return [...start, {text: spaces(room - lineWidth(start))}, ...end];
}

/** Exactly `width` wide, with the padding in the given style. */
export function center(spans: Line, width: number, padding?: Style): Line {
	const middle = clip(spans, width);
	const room = width - lineWidth(middle);
	const before = Math.floor(room / 2);
	return [{text: spaces(before), ...padding}, ...middle, {text: spaces(room - before), ...padding}];
}

export function paragraph(text: string, width: number, style?: Style): Line[] {
	return wrap(text, width).map(row => line(row, style));
}

/** The first of the forms that fits, or else the last. */
export function firstFitting(forms: readonly Line[], width: number): Line {
	return forms.find(form => lineWidth(form) <= width) ?? forms[forms.length - 1];
}

/** Blocks of lines side by side, with their tops level. */
export function beside(blocks: ReadonlyArray<readonly Line[]>, gap: number): Line[] {
	const shown = blocks.filter(block => block.length > 0);
	const widths = shown.map(block => Math.max(...block.map(lineWidth)));
	return Array.from({length: Math.max(0, ...shown.map(block => block.length))}, (_, row) =>
		shown.flatMap((block, index) => [
			{text: spaces(index > 0 ? gap : 0)},
			...spread(block[row] ?? BLANK, BLANK, widths[index]),
		]),
	);
}

/** Entries one after another, on as many rows as they need. */
export function flow(entries: readonly Line[], gap: number, width: number): Line[] {
	const rows: Line[] = [];
	for (const entry of entries) {
		const joined = [...(rows.at(-1) ?? BLANK), {text: spaces(gap)}, ...entry];
		if (rows.length > 0 && lineWidth(joined) <= width) rows[rows.length - 1] = joined;
		else rows.push(entry);
	}

	return rows;
}

/** Blocks of lines one under another, with a blank line between. */
export function stack(blocks: ReadonlyArray<readonly Line[]>): Line[] {
	return blocks.filter(block => block.length > 0).flatMap((block, index) => (index > 0 ? [BLANK, ...block] : block));
}

/** The lines inside a rounded frame that is `width` wide in all. */
export function framed(lines: readonly Line[], width: number, title = ''): Line[] {
	const inner = width - 2;
	const heading =
		title === ''
			? BLANK
			: clip(
					[
						{text: '─', dim: true},
						{text: ` ${title} `, bold: true},
					],
					inner,
				);
	const side: Span = {text: '│', dim: true};
	return [
		[{text: '╭', dim: true}, ...heading, {text: `${'─'.repeat(inner - lineWidth(heading))}╮`, dim: true}],
		...lines.map(row => [side, ...spread(row, BLANK, inner), side]),
		line(`╰${'─'.repeat(inner)}╯`, DIM),
	];
}

/** The first sixteen colours have codes of their own, which every terminal knows. */
function colorCode(color: number, base: 30 | 40): string {
	if (color >= 16) return `${base + 8};5;${color}`;
	return String(color < 8 ? base + color : base + 60 + color - 8);
}

/** The parameters that give a terminal the style, each after a semicolon: ";1;38;5;32". */
export function styleCodes({color, fill, bold, dim, inverse}: Style): string {
	return (
		(bold ? ';1' : '') +
		(dim ? ';2' : '') +
		(inverse ? ';7' : '') +
		(color === undefined ? '' : `;${colorCode(color, 30)}`) +
		(fill === undefined ? '' : `;${colorCode(fill, 40)}`)
	);
}

/** The text between the escape sequences that turn those codes on and off. */
export function withCodes(text: string, codes: string): string {
	return codes === '' || text === '' ? text : `\u001B[${codes.slice(1)}m${text}\u001B[0m`;
}

/** The line with its styles as escape sequences, for printing. */
export function toAnsi(spans: Line): string {
	return spans.map(span => withCodes(span.text, styleCodes(span))).join('');
}
