import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {inDepth} from '../../layout/basic-colors.ts';
import type {Point} from '../../layout/geometry.ts';
import {clip, toAnsi, type Line} from '../../layout/spans.ts';
import {useTerminal} from '../../terminal/context.ts';

// One Text holds all the rows, ready styled. Ink walks every node at every frame, and a node for each span is slow.
const Styled = memo(function Styled({text}: {readonly text: string}): ReactNode {
	return <Text>{text}</Text>;
});

/** Rows of text, cut to fit before Ink sees them, because Ink's own truncation miscounts wide characters. */
export function Rows({lines, width}: {readonly lines: readonly Line[]; readonly width: number}): ReactNode {
	const {colors} = useTerminal();
	const rows = lines.map(spans => toAnsi(inDepth(clip(spans, width), colors)) || ' ');
	return lines.length > 0 && <Styled text={rows.join('\n')} />;
}

export function Row({spans, width}: {readonly spans: Line; readonly width: number}): ReactNode {
	return <Rows lines={[spans]} width={width} />;
}

type Area = Point & {readonly width: number};

/** A column at an exact place. What is drawn later covers what is drawn earlier. */
export function Place({at, children}: {readonly at: Area; readonly children: ReactNode}): ReactNode {
	return (
		<Box position="absolute" marginLeft={at.x} marginTop={at.y} width={at.width} flexDirection="column">
			{children}
		</Box>
	);
}

export function Block({at, lines}: {readonly at: Area; readonly lines: readonly Line[]}): ReactNode {
	return (
		<Place at={at}>
			<Rows lines={lines} width={at.width} />
		</Place>
	);
}
