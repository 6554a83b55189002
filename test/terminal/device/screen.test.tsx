import fc from 'fast-check';
import {Box, Text} from 'ink';
import {memo, Profiler, useState} from 'react';
import {expect, test, vi} from 'vitest';
import {Emulator} from '../../../scripts/lib/emulator.ts';
import {parseCells} from '../../../source/terminal/device/ansi.ts';
import {useKeys} from '../../../source/terminal/device/context.ts';
import {toAscii} from '../../../source/terminal/device/glyphs.ts';
import {Screen} from '../../../source/terminal/device/screen.ts';
import {line} from '../../../source/terminal/layout/style/spans.ts';
import {Block} from '../../../source/terminal/screens/parts/lines.tsx';
import {TextField} from '../../../source/terminal/screens/parts/text-field.tsx';
import {pasted, TestScreen} from '../../support/screen.tsx';

const pieces = fc.constantFrom(
	'a',
	'b',
	' ',
	'        ',
	'─',
	'東',
	'\u001B[1mx\u001B[22m',
	'\u001B[38;5;32m\u001B[7my\u001B[27m\u001B[39m',
);
const frames = fc.array(
	fc.array(pieces, {maxLength: 8}).map(row => row.join('')),
	{maxLength: 4},
);

function cellsOf({terminal}: Emulator) {
	return [0, 1, 2, 3].flatMap(row =>
		Array.from({length: 70}, (_, column) => {
			const cell = terminal.buffer.active.getLine(row)!.getCell(column)!;
			return `${cell.getChars() || ' '}${Number(cell.isBold() > 0)}${Number(cell.isInverse() > 0)}${cell.getFgColor()}`;
		}),
	);
}

test('any run of frames leaves the terminal as the last alone would', async () => {
	await fc.assert(
		fc.asyncProperty(fc.array(frames, {minLength: 1}), async run => {
			const [patched, fresh] = [new Emulator(70, 4), new Emulator(70, 4)];
			const screen = new Screen(true);
			for (const frame of run) patched.write(screen.update(frame.map(parseCells), 70, 4));
			fresh.write(run.at(-1)!.join('\r\n'));
			await Promise.all([patched.flush(), fresh.flush()]);
			expect(cellsOf(patched)).toEqual(cellsOf(fresh));
		}),
	);
});

test('an unchanged frame writes nothing', () => {
	const screen = new Screen(true);
	expect(screen.update([parseCells('same')], 10, 2)).toContain('same');
	expect(screen.update([parseCells('same')], 10, 2)).toBe('');
});

test('without colour, bold and inverse remain', () => {
	const output = new Screen(false).update([parseCells('\u001B[1m\u001B[48;5;7m\u001B[90m\u001B[7mx')], 10, 2);
	expect(output).toContain('\u001B[0;1;7mx');
});

test('stand-ins replace characters, and keep their styles and their places', async () => {
	const emulator = new Emulator(10, 2);
	const screen = new Screen(true, text => toAscii(text, false));
	emulator.write(screen.update([parseCells('╭東\u001B[1mé|')], 10, 2));
	await emulator.flush();
	expect(emulator.lines[0]).toBe('+??e|');
	expect(emulator.terminal.buffer.active.getLine(0)!.getCell(3)!.isBold()).toBeTruthy();
});

test('a row stays straight on a terminal that takes an emoji for one column', async () => {
	const emulator = new Emulator(10, 2);
	emulator.write(new Screen(true).update([parseCells('🥳|')], 10, 2));
	await emulator.flush();
	expect(emulator.terminal.buffer.active.getLine(0)!.getCell(2)!.getChars()).toBe('|');
});

test.each(['drawing', 'handling a key'])('a crash while %s closes the terminal and reaches the caller', async place => {
	vi.spyOn(console, 'error').mockImplementation(() => {});
	function Fragile() {
		const [isBroken, setIsBroken] = useState(false);
		useKeys(() => {
			if (place !== 'drawing') throw new Error('broken');
			setIsBroken(true);
		});
		if (isBroken) throw new Error('broken');
		return <Text>fine</Text>;
	}

	const screen = new TestScreen(<Fragile />);
	await Promise.all([expect(screen.closed).rejects.toThrow('broken'), screen.press('x')]);
	expect(screen.isOpen).toBe(false);
});

test('nothing but styles and printable characters reaches the terminal', () => {
	const output = new Screen(true).update([parseCells('東\u0007\u001B]0;title\u009B2J\r')], 40, 1);
	expect(output.replaceAll(/\p{Cc}\[[?\d;]*[hlHKm]/gu, '')).toBe('  東]0;title2J');
});

test('text drawn over half of a wide character leaves the row straight', async () => {
	const screen = new TestScreen(
		<>
			<Block at={{x: 0, y: 0, width: 9}} lines={[line('東京都|')]} />
			<Block at={{x: 1, y: 0, width: 2}} lines={[line('ab')]} />
		</>,
	);
	expect((await screen.press()).trimEnd()).toBe(' ab 都|');
});

test('nothing that is typed into a field is too wide for the renderer', async () => {
	function Field() {
		const [value, setValue] = useState('');
		return <TextField value={value} width={7} onChange={setValue} onSubmit={() => {}} />;
	}

	const screen = new TestScreen(<Field />);
	const awkward = fc.constantFrom('a', '東', '↔', '\uFE0F', '\u200D', '👩', '🇹', '\u0301', 'क्षि', '\u001B[5m');
	const texts = fc.string({unit: fc.oneof(awkward, fc.string({unit: 'binary', maxLength: 1}))});
	for (const text of fc.sample(texts, 100)) await screen.press(pasted(text), '\u0002'.repeat(text.length % 4));
	expect(screen.isOpen).toBe(true);
	expect(screen.text.trim()).not.toBe('');
});

test('a key draws again only what it changed', async () => {
	const onRender = vi.fn<() => void>();
	const Still = memo(() => (
		<Profiler id="still" onRender={onRender}>
			<Box>
				<Text>still</Text>
			</Box>
		</Profiler>
	));
	function Counter() {
		const [count, setCount] = useState(0);
		useKeys(() => setCount(count + 1));
		return (
			<>
				<Text>{count}</Text>
				<Still />
			</>
		);
	}

	expect(await new TestScreen(<Counter />).press('a', 'b')).toContain('2still');
	expect(onRender).toHaveBeenCalledOnce();
});
