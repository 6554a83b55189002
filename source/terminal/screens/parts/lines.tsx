import {Box} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {codedRowsElement, type CodedRow} from '../../device/cells.ts';
import {useClickTarget, type ClickHandler} from '../../device/click-targets.ts';
import {useTerminal} from '../../device/context.ts';
import type {Point} from '../../layout/geometry.ts';
import {inDepth, lookFor, type Look} from '../../layout/style/look.ts';
import {clip, styleCodes, type Line} from '../../layout/style/spans.ts';

export function useLook(): Look {
	return lookFor(useTerminal().colors);
}

/** A console, or a terminal with ASCII alone, lacks even our arrow, and so cannot be trusted with a board's own tokens. */
export function useHasFewGlyphs(): boolean {
	return !useTerminal().canShow('❯');
}

function withStandIns(spans: Line): Line {
	return spans.map(span => (span.withFewGlyphs ? {...span, text: span.withFewGlyphs} : span));
}

/** An empty line is one space, so that it still takes up a row. */
function codedRow(spans: Line): CodedRow {
	const row = spans.filter(span => span.text !== '').map(span => ({text: span.text, codes: styleCodes(span)}));
	return row.length > 0 ? row : [{text: ' ', codes: ''}];
}

/** The lines are cut to fit before Ink sees them, because Ink's own truncation miscounts wide characters. */
function useCodedRows(lines: readonly Line[], width: number): readonly CodedRow[] {
	const {colors} = useTerminal();
	const hasFewGlyphs = useHasFewGlyphs();
	return useMemo(() => {
		const shown = hasFewGlyphs ? lines.map(withStandIns) : lines;
		return shown.map(spans => codedRow(inDepth(clip(spans, width), colors)));
	}, [lines, width, colors, hasFewGlyphs]);
}

/** Rows of styled text. */
export function Rows({lines, width}: {readonly lines: readonly Line[]; readonly width: number}): ReactNode {
	const rows = useCodedRows(lines, width);
	return useMemo(() => rows.length > 0 && codedRowsElement(rows), [rows]);
}

export function Row({spans, width}: {readonly spans: Line; readonly width: number}): ReactNode {
	return <Rows lines={[spans]} width={width} />;
}

export type Area = Point & {readonly width: number};

type Placed = {readonly at: Area; readonly onClick?: ClickHandler};

/** A column at an exact place. What is drawn later covers what is drawn earlier, and keeps clicks from it. */
export function Place({at, onClick, children}: Placed & {readonly children: ReactNode}): ReactNode {
	const box = useClickTarget(onClick);
	return (
		<Box ref={box} position="absolute" marginLeft={at.x} marginTop={at.y} width={at.width} flexDirection="column">
			{children}
		</Box>
	);
}

/** Rows of text at an exact place. */
export function Block({at: {x, y, width}, onClick, lines}: Placed & {readonly lines: readonly Line[]}): ReactNode {
	const [rows, box] = [useCodedRows(lines, width), useClickTarget(onClick)];
	return useMemo(
		() => codedRowsElement(rows, {position: 'absolute', marginLeft: x, marginTop: y, width, height: rows.length}, box),
		[rows, x, y, width, box],
	);
}
