// This file runs twice: with our parts, and with stock Ink.
import {Box, Newline, Spacer, Static, Text, Transform, useStdout, type TextProps} from 'ink';
import {Suspense, use, useEffect, useState, type ReactNode} from 'react';
import {expect, test} from 'vitest';
import {useKeys} from '../../../source/terminal/device/context.ts';
import {BOLD, line} from '../../../source/terminal/layout/style/spans.ts';
import {Row, Rows} from '../../../source/terminal/screens/parts/lines.tsx';
import {TextField} from '../../../source/terminal/screens/parts/text-field.tsx';
import {TestScreen} from '../../support/screen.tsx';

type Draw = (isOn: boolean) => ReactNode;

function Toggle({draw}: {readonly draw: Draw}) {
	const [isOn, setIsOn] = useState(false);
	useKeys(() => setIsOn(!isOn));
	return draw(isOn);
}

/** What is read from the screen at first, after a key has turned the switch on, and after another has turned it off. */
async function offOnOff<Reading>(draw: Draw, read: (screen: TestScreen) => Reading): Promise<Reading[]> {
	const screen = new TestScreen(<Toggle draw={draw} />);
	const readings: Reading[] = [];
	for (const key of ['', 'x', 'x']) {
		await screen.press(key);
		readings.push(read(screen));
	}

	expect(screen.isOpen).toBe(true);
	return readings;
}

const firstCell = ({terminal}: TestScreen) => terminal.buffer.active.getLine(0)!.getCell(0)!;
const textOf = (screen: TestScreen) => screen.text.trimEnd();

test.for<[TextProps, keyof ReturnType<typeof firstCell>]>([
	[{inverse: true}, 'isInverse'],
	[{bold: true}, 'isBold'],
	[{dimColor: true}, 'isDim'],
	[{italic: true}, 'isItalic'],
	[{underline: true}, 'isUnderline'],
	[{strikethrough: true}, 'isStrikethrough'],
	[{color: 'red'}, 'isFgPalette'],
	[{backgroundColor: '#336699'}, 'isBgPalette'],
])('a Text repaints when only %j changes, nested or not', async ([props, hasStyle]) => {
	const styled: Draw = isOn => <Text {...(isOn && props)}>a</Text>;
	const read = (screen: TestScreen) => Boolean(firstCell(screen)[hasStyle]());
	expect(await offOnOff(isOn => <Box>{styled(isOn)}</Box>, read)).toEqual([false, true, false]);
	expect(await offOnOff(isOn => <Text>{styled(isOn)}b</Text>, read)).toEqual([false, true, false]);
});

test('Rows repaint when only a style changes', async () => {
	const draw: Draw = isOn => <Row spans={line('a', isOn ? BOLD : {})} width={5} />;
	expect(await offOnOff(draw, screen => Boolean(firstCell(screen).isBold()))).toEqual([false, true, false]);
});

const never = new Promise<never>(() => {});
const Waiting = ({isOn}: {readonly isOn: boolean}) => (isOn ? use(never) : null);
const [a, b] = [<Text key="a">a</Text>, <Text key="b">b</Text>];

// prettier-ignore
test.for<[string, Draw, string, string]>([
	['display', isOn => <><Box display={isOn ? 'none' : 'flex'}><Box marginLeft={2}>{a}</Box></Box>{b}</>, '  ab', 'b'],
	['display at an exact place', isOn => <>{b}<Box position="absolute" display={isOn ? 'flex' : 'none'}>{a}</Box></>, 'b', 'a'],
	['Suspense', isOn => <Suspense fallback={b}><Box marginLeft={2}>{a}</Box><Waiting isOn={isOn} /></Suspense>, '  a', 'b'],
	['a move of an outer Box', isOn => <Box paddingLeft={isOn ? 2 : 0}><Box><Box>{a}</Box></Box></Box>, 'a', '  a'],
	['a new order', isOn => (isOn ? [b, a] : [a, b]), 'ab', 'ba'],
	['a margin past the edge', isOn => <Box marginLeft={isOn ? -1 : 0}><Text>abc</Text></Box>, 'abc', 'bc'],
	['Spacer and Newline', isOn => <Box width={4}>{a}{isOn && <Spacer />}<Text>b{isOn && <Newline />}c</Text></Box>, 'abc', 'a  b\n   c'],
	['a Transform', isOn => <Transform transform={(row, index) => (isOn ? `${index}${row}` : row)}>{'a\nb'}</Transform>, 'a\nb', '0a\n1b'],
	['a nested Transform', isOn => <Text>a<Transform transform={(text, index) => (isOn ? `${index}` : text)}>b</Transform></Text>, 'ab', 'a1'],
	['Rows in too narrow a Box', isOn => <Box width={isOn ? 2 : 9}><Rows lines={[line('a b c'), line('d')]} width={9} /></Box>, 'a b c\nd', 'a b c\nd'],
	['a field in too narrow a Box', isOn => <Box width={isOn ? 2 : 9}><TextField value="" placeholder="abcdef" width={4} onChange={() => {}} onSubmit={() => {}} /></Box>, 'abcd', 'abcd'],
])('%s is drawn, and drawn again when it changes', async ([, draw, off, on]) => {
	expect(await offOnOff(draw, textOf)).toEqual([off, on, off]);
});

function Writer() {
	const {write} = useStdout();
	useEffect(() => write('aside'), [write]);
	return null;
}

// prettier-ignore
test.for<[string, ReactNode, string]>([
	['borderStyle', <Box key="" borderStyle="single">{a}</Box>, '│a│'],
	['backgroundColor', <Box key="" backgroundColor="red">{a}</Box>, 'a'],
	['overflow', <Box key="" height={1} overflowY="hidden"><Text>{'a\nb'}</Text></Box>, 'a'],
	['does not fit', <Box key="" width={2}><Text>abcd</Text></Box>, 'ab\ncd'],
	['does not fit', <Box key="" width={3}><Text wrap="truncate">abcd</Text></Box>, 'ab…'],
	['Static', <Static key="" items={[a]}>{item => item}</Static>, 'a'],
	['escape sequence', <Text key="">{'\u001B]8;;file:///a\u0007a\u001B]8;;\u0007'}</Text>, 'a'],
	['written beside', <Writer key="" />, 'aside'],
])('what only stock Ink draws is an error with our parts: %s', async ([feature, element, drawn], {task}) => {
	const screen = new TestScreen(<Toggle draw={isOn => isOn && element} />);
	let error = '';
	const closed = screen.closed.catch((thrown: Error) => (error = thrown.message));
	await screen.press('x');
	const isStock = task.file.projectName === 'stock-ink';
	await (isStock ? screen.see(drawn) : closed);
	expect(screen.isOpen).toBe(isStock);
	expect(error).toMatch(isStock ? /^$/ : feature);
});

test('a style that the screen does not know is an error, even in the first frame', async () => {
	const screen = new TestScreen(<Text>{'\u001B[53ma\u001B[55m'}</Text>);
	await expect(screen.closed).rejects.toThrow('style code 53');
});

test('screens in one process keep apart, even when one of them fails', async () => {
	const open = (name: string) => new TestScreen(<Toggle draw={isOn => <Text>{`${name} ${isOn}`}</Text>} />);
	const [first, second] = [open('first'), open('second')];
	await expect(new TestScreen(<Text>{'\u001B[53ma'}</Text>).closed).rejects.toThrow('style code');
	await Promise.all([first.press('x'), second.press('xx')]);
	expect([first, second].map(textOf)).toEqual(['first true', 'second false']);
});
