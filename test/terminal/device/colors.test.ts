import fs from 'node:fs';
import {describe, expect, test} from 'vitest';
import {range} from '../../../source/base/numbers.ts';
import {COLOR_NAMES} from '../../../source/board/colors.ts';
import {colorDepth, glyphsOf} from '../../../source/terminal/device/environment.ts';
import {toAscii, toConsoleGlyphs} from '../../../source/terminal/device/glyphs.ts';
import {inDepth} from '../../../source/terminal/layout/style/look.ts';
import {contrast} from '../../../source/terminal/layout/style/palette.ts';
import * as palette from '../../../source/terminal/layout/style/palette.ts';
import {line, type Style} from '../../../source/terminal/layout/style/spans.ts';

const [BLACK, WHITE] = [16, 231];
const players = range(1, 9);

test.each([
	[{TERM: 'xterm-256color'}, 256],
	[{TERM: 'alacritty'}, 256],
	[{TERM: 'xterm', COLORTERM: 'truecolor'}, 256],
	[{}, 256],
	[{TERM: 'xterm'}, 16],
	[{TERM: 'rxvt-16color'}, 16],
	[{TERM: 'linux'}, 8],
	[{TERM: 'linux', FORCE_COLOR: '2'}, 256],
	[{TERM: 'xterm-256color', NO_COLOR: '1'}, 0],
])('%j has %i colours', (environment, depth) => {
	expect(colorDepth(environment)).toBe(depth);
});

test('coloured text has a contrast of 3:1 on white and on black', () => {
	const styles = [...Object.values(palette), ...players.map(palette.playerStyle)];
	const colors = styles.flatMap(style => ('color' in style && style.fill === undefined ? [style.color!] : []));
	expect(colors.length).toBeGreaterThan(players.length);
	expect(colors.filter(color => Math.min(contrast(color, BLACK), contrast(color, WHITE)) < 3)).toEqual([]);
	expect(contrast(BLACK, WHITE)).toBeCloseTo(21);
});

test('text has a contrast of 3:1 on any band, token or ground', () => {
	const codes = range(0, 4096).map(code => `#${code.toString(16).padStart(3, '0').replaceAll(/./g, '$&$&')}`);
	const bands = [
		...[...COLOR_NAMES, ...codes].map(palette.band),
		...players.map(palette.playerBadge),
		...[{}, {dim: true}, palette.GAIN, palette.LOSS, palette.ACCENT, ...players.map(palette.playerStyle)].map(style =>
			palette.onGround<Style>(style, palette.GROUNDS.cell),
		),
		...players.flatMap(player =>
			[{}, palette.GAIN, palette.LOSS].map(style => palette.onGround<Style>(style, palette.ownerGround(player))),
		),
	];
	expect(bands.filter(({color, fill}) => contrast(color!, fill!) < 3)).toEqual([]);
});

describe.each([8, 16])('with %i backgrounds', depth => {
	test.each([
		['set', COLOR_NAMES.map(palette.band)],
		['token', players.map(palette.playerBadge)],
	])('every %s has a look of its own, and can be read', (_, styles) => {
		const looks = styles.map(style => inDepth(line('x', style), depth)[0]);
		expect(new Set(looks.map(({color, fill}) => `${color} ${fill}`)).size).toBe(styles.length);
		expect(looks.filter(({color, fill}) => color === fill || color! >= 16 || fill! >= depth)).toEqual([]);
	});
});

test('the consoles get only glyphs that their fonts have, and ASCII has a twin for each', () => {
	const drawn = ['terminal/layout', 'terminal/screens', 'view/pages']
		.flatMap(folder => fs.readdirSync(`source/${folder}`, {recursive: true, withFileTypes: true}))
		.flatMap(entry => (entry.isFile() ? fs.readFileSync(`${entry.parentPath}/${entry.name}`, 'utf8') : []))
		.join('');
	const lacking = (text: string, font: string) =>
		[...new Set(text.match(/\P{ASCII}/gu))].filter(mark => !font.includes(mark));
	expect(lacking(toConsoleGlyphs(drawn), '─│┌┐└┘├┤┬┴┼═║╔╗╚╝█▀▄▌▐░▒▓■▲▼►◄↑↓←→•·')).toEqual([]);
	expect(lacking(toAscii(drawn, true), '')).toEqual([]);
	expect(glyphsOf({TERM: 'linux'})).toBe('console');
});

test.each([
	['10.0.19045', {}, 'console'],
	['10.0.19045', {WT_SESSION: 'a'}, 'all'],
	['10.0.22000', {}, 'console'],
	['10.0.22621', {}, 'all'],
])('Windows %s with %j gets %s glyphs', (release, environment, glyphs) => {
	expect(glyphsOf(environment, 'win32', release)).toBe(glyphs);
});
