import {encode} from 'uqr';
import {expect, test} from 'vitest';
import {qrCode, type QrLook} from '../../../source/terminal/layout/room/qr-code.ts';
import type {Line} from '../../../source/terminal/layout/style/spans.ts';

const LINK = 'http://192.168.100.200:1904/#otter-lamp-maple-river';
const ROOM = {width: 100, height: 50};

/** Where the terminal's ink is, a module at a time. */
function inkOf(lines: readonly Line[], {hasHalfBlocks}: QrLook): boolean[][] {
	if (!hasHalfBlocks) return lines.map(row => row.map(({inverse}) => inverse === true));
	return lines.flatMap(([{text}]) => ['▀█', '▄█'].map(marks => text.split('').map(mark => marks.includes(mark))));
}

test.each([
	[{hasHalfBlocks: true, hasColor: true}, true],
	[{hasHalfBlocks: false, hasColor: true}, true],
	[{hasHalfBlocks: true, hasColor: false}, false],
	[{hasHalfBlocks: false, hasColor: false}, false],
	[{hasHalfBlocks: true, hasColor: false, hasDarkInk: true}, true],
])('with %o the dark modules are dark, inside a light quiet zone', (look, isInkDark) => {
	const {data} = encode(LINK, {border: 4, boostEcc: true});
	const dark = inkOf(qrCode(LINK, ROOM, look).lines, look).map(row => row.map(hasInk => hasInk === isInkDark));
	expect(dark.slice(0, data.length)).toEqual(data);
});

test('the quiet zone narrows to two modules, and no further', () => {
	const heightIn = (height: number) =>
		qrCode(LINK, {width: 80, height}, {hasHalfBlocks: true, hasColor: true}).lines.length;
	expect([24, 18, 17, 16].map(heightIn)).toEqual([19, 18, 17, 0]);
});
