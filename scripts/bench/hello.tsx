// The first baseline: the least that an Ink program can be.
import {render, Text, useInput} from 'ink';
import type {ReactNode} from 'react';

function Hello(): ReactNode {
	useInput(() => {});
	return <Text>Hello, world</Text>;
}

render(<Hello />);
