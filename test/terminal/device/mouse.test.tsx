import {useState} from 'react';
import {expect, test} from 'vitest';
import {clicked} from '../../../scripts/lib/emulator.ts';
import {useKeys, useMouse} from '../../../source/terminal/device/context.ts';
import {ClickReader, splitKeys, type Click} from '../../../source/terminal/device/keys.ts';
import {line} from '../../../source/terminal/layout/style/spans.ts';
import {keyAt} from '../../../source/terminal/screens/parts/hints.tsx';
import {Block, Place} from '../../../source/terminal/screens/parts/lines.tsx';
import {Menu} from '../../../source/terminal/screens/parts/menu.tsx';
import {TestScreen} from '../../support/screen.tsx';

const report = (text: string) => `\u001B[<${text}`;

test.each([
	['a click', [clicked(300, 70)], ['click']],
	['a triple click that slips', [clicked(5, 5), clicked(6, 5), clicked(6, 5)], ['click', 'repeat', 'repeat']],
	['clicks on two rows', [clicked(5, 5), clicked(5, 6)], ['click', 'click']],
	['slow clicks', [clicked(5, 5), '', '', clicked(5, 5)], ['click', 'click']],
	['a drag, and a release alone', [report('0;1;1M'), report('0;9;1m'), report('0;9;1m')], []],
	['other buttons', [report('2;1;1M'), report('2;1;1m'), report('4;1;1M'), report('66;1;1M')], []],
	['the wheel', [report('64;1;1M'), report('65;1;1M')], ['wheelUp', 'wheelDown']],
	['an old-style report far to the right', ['\u001B[M \u007Fq\u001B[M#\u007Fq'], []],
])('reads %s', (_, inputs, expected) => {
	const reader = new ClickReader();
	const keys = inputs.flatMap((input, index) =>
		splitKeys(input).keys.flatMap(key => reader.read(key, index * 200) ?? []),
	);
	expect(keys.map(({name, isRepeat}) => (isRepeat ? 'repeat' : name))).toEqual(expected);
});

test('what is drawn on top gets the click, counted from its own corner', async () => {
	const seen: string[] = [];
	const note =
		(name: string) =>
		({column, row}: Click) =>
			void seen.push(`${name} ${column},${row}`);
	const screen = new TestScreen(
		<>
			<Block at={{x: 2, y: 1, width: 30}} lines={[line('a'), line('b'), line('c')]} onClick={note('under')} />
			<Block at={{x: 10, y: 2, width: 5}} lines={[line('over')]} onClick={note('over')} />
			<Block at={{x: 10, y: 3, width: 20}} lines={[line('cover')]} />
		</>,
	);
	await screen.press(clicked(9, 2), clicked(11, 2), clicked(11, 3), clicked(20, 3), clicked(32, 1), clicked(999, 999));
	expect(seen).toEqual(['under 7,1', 'over 1,0', 'under 18,2']);
});

test('the rest of a double click does not choose what its first click brought there', async () => {
	function Pages() {
		const [page, setPage] = useState(1);
		const entry = {id: `${page}`, label: `Page ${page}`, run: () => setPage(page + 1)};
		return (
			<Place at={{x: 0, y: 0, width: 20}}>
				<Menu entries={[entry]} cursor={entry.id} onMove={() => {}} width={20} rows={1} />
			</Place>
		);
	}

	expect(await new TestScreen(<Pages />).press(clicked(3, 0).repeat(3))).toContain('Page 2');
});

test('the preference turns the mouse off and on at once, and it is never on before that', async () => {
	let clicks = 0;
	function Switch() {
		const [mouse, setMouse] = useState(false);
		useKeys(({name}) => (name === 'click' ? clicks++ : setMouse(!mouse)));
		useMouse(mouse);
		return null;
	}

	const screen = new TestScreen(<Switch />);
	await screen.resize(90, 30);
	await screen.press(clicked(1, 1));
	expect(screen.output).not.toContain('?1000h');
	await screen.press('m', clicked(1, 1));
	expect(screen.terminal.modes.mouseTrackingMode).toBe('vt200');
	await screen.press('m', clicked(1, 1));
	expect([screen.terminal.modes.mouseTrackingMode, clicks]).toEqual(['none', 1]);
});

test('each part of a hint has its key', () => {
	const hints = [
		['↑↓ Enter', 'go'],
		['0-9', 'bid'],
		['q', 'quit'],
	] as const;
	const keys = [0, 1, 3, 10, 11, 14, 22, 27, 28].map(column => keyAt(hints, 80, column));
	expect(keys).toEqual(['up', 'down', 'enter', 'enter', undefined, undefined, 'q', 'q', undefined]);
});
