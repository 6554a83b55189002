// The first baseline: the least that an Ink program can be.
import {render, Text, useInput} from 'ink';
import type {ReactNode} from 'react';
import {prepareYoga} from '../../source/terminal/device/ink-parts/yoga.ts';

function Hello(): ReactNode {
	useInput(() => {});
	return <Text>Hello, world</Text>;
}

void prepareYoga().then(() => render(<Hello />));
