// The second baseline: Seattle at 160×50 as stock Ink would draw it, with one Box a cell.
import {Box, render, Text} from 'ink';
import SelectInput from 'ink-select-input';
import {memo, type ReactNode} from 'react';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {prepareYoga} from '../../source/terminal/device/ink-parts/yoga.ts';
import {ring} from '../../source/terminal/layout/board/grid.ts';

const spaces = BUILT_IN.get('seattle')?.spaces ?? [];
const {slots} = ring(spaces.length, 9);
const items = ['Roll the dice', 'My account', 'My properties', 'Property deeds'].map(label => ({label, value: label}));

const Board = memo(function Board(): ReactNode {
	return spaces.map(({name, short = name, deed}, space) => (
		<Box
			key={space}
			position="absolute"
			marginLeft={slots[space].column * 13}
			marginTop={slots[space].row * 3}
			width={13}
			flexDirection="column"
			borderStyle="single"
			borderTop={false}
			borderBottom={false}
			borderRight={false}
		>
			<Text bold>{short.slice(0, 12)}</Text>
			<Text>{deed ? `$${deed.price}` : 'rest'}</Text>
			<Text>{space === 0 ? 'Ann Bo' : ' '}</Text>
		</Box>
	));
});

void prepareYoga().then(() =>
	render(
		<Box width={160} height={50}>
			<Board />
			<Box marginLeft={120}>
				<SelectInput items={items} />
			</Box>
		</Box>,
	),
);
