import type {IBufferCell} from '@xterm/headless';
import type {Emulator} from '../../scripts/lib/emulator.ts';

function styleOf(cell: IBufferCell): string {
	const isVisible = cell.getChars().trim() !== '' || cell.isInverse();
	const parts = [
		isVisible && cell.isBold() && 'bold',
		isVisible && cell.isDim() && 'dim',
		cell.isInverse() && 'inverse',
		isVisible && !cell.isFgDefault() && `${cell.getFgColor()}`,
		!cell.isBgDefault() && `on ${cell.getBgColor()}`,
	];
	return parts.filter(Boolean).join(' ');
}

/** The screen's text, and under it each row's styles with the columns that have them. */
export function withStyles({terminal, lines}: Emulator): string {
	const styles = lines.map((_, row) => {
		const cells = terminal.buffer.active.getLine(row)!;
		const runs = new Map<string, Array<[number, number]>>();
		for (let column = 0; column < terminal.cols; column++) {
			const style = styleOf(cells.getCell(column)!);
			const known = runs.get(style) ?? [];
			if (known.at(-1)?.[1] === column - 1) known.at(-1)![1] = column;
			else runs.set(style, [...known, [column, column]]);
		}

		runs.delete('');
		const written = [...runs].map(
			([style, spans]) => `${style}: ${spans.map(span => [...new Set(span)].join('-')).join(',')}`,
		);
		return `${row} ${written.join('; ')}`.trimEnd();
	});
	return `${[...lines, '', ...styles].join('\n')}\n`;
}
