import {NAMED_COLORS} from '../../../board/colors.ts';
import type {Style} from './spans.ts';

// The 256-colour palette, beyond the sixteen that each terminal sets for itself: a cube of six levels, and then greys.
const LEVELS = [0, 95, 135, 175, 215, 255];
const [FIRST_OF_CUBE, FIRST_GREY] = [16, 232];
const STRIDES = [36, 6, 1];

/** Red, green and blue, from 0 to 255. */
export function channelsOf(code: number): number[] {
	return STRIDES.map(stride =>
		code < FIRST_GREY ? LEVELS[Math.floor((code - FIRST_OF_CUBE) / stride) % 6] : 8 + (code - FIRST_GREY) * 10,
	);
}

/** For a colour such as "#ff8800". */
function nearestCode(hex: string): number {
	const level = (value: number): number => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
	const [red, green, blue] = [1, 3, 5].map(at => level(Number.parseInt(hex.slice(at, at + 2), 16)));
	return FIRST_OF_CUBE + STRIDES[0] * red + STRIDES[1] * green + blue;
}

function luminance(code: number): number {
	const [red, green, blue] = channelsOf(code).map(value => ((value / 255 + 0.055) / 1.055) ** 2.4 * Number(value > 0));
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it, from 1 to 21. */
export function contrast(first: number, second: number): number {
	const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
	return Math.max(a / b, b / a);
}

const BLACK = 16;
const WHITE = 231;

/**
 * A player's colour in three strengths. `text` is a middle tone, with a contrast of 3:1 on black and on white alike.
 * `vivid` is for their token, and for text on a cell's ground. `dark` is the ground of what they own.
 */
export const PLAYER_COLORS = [
	{text: 32, vivid: 39, dark: 24},
	{text: 166, vivid: 208, dark: 94},
	{text: 29, vivid: 41, dark: 22},
	{text: 134, vivid: 177, dark: 54},
	{text: 162, vivid: 205, dark: 89},
	{text: 30, vivid: 51, dark: 23},
	{text: 100, vivid: 226, dark: 58},
	{text: 244, vivid: 252, dark: 60},
];

export const GAIN: Style = {color: 28};
export const LOSS: Style = {color: 167};
export const UNCERTAIN: Style = {color: 134};
export const ACCENT: Style = {color: 136};
export const WARNING: Style = {...LOSS, bold: true};

export function playerStyle(player: number): Style {
	return {color: PLAYER_COLORS[player - 1]?.text};
}

/** It is made by inverting, so that it stands out even where colours are dropped. */
function badge(color: number, text: number): Style {
	return {color, fill: text, inverse: true, bold: true};
}

export function playerBadge(player: number): Style {
	return badge(PLAYER_COLORS[player - 1].vivid, BLACK);
}

export const LOGO = badge(160, WHITE);

/** Black on white on any terminal, for a camera to read. */
export const PAPER: Style = {color: BLACK, fill: WHITE};

/** The grounds of cells and cards. They are dark on any terminal, so that what stands on them can be bright. */
export const GROUNDS = {cell: 236, heading: 239};

export function ownerGround(player: number): number {
	return PLAYER_COLORS[player - 1].dark;
}

/** For a property that has no colour. It is the same for all of them, so that it suggests no sets. */
export const PLAIN_BAND: Style = {fill: 144, color: BLACK};

/** For such a property once it is owned. */
export function ownerBand(player: number): Style {
	return {fill: PLAYER_COLORS[player - 1].text, color: WHITE, bold: true};
}

const BRIGHTER = new Map([
	[GAIN.color, 120],
	[LOSS.color, 217],
	[UNCERTAIN.color, 183],
	[ACCENT.color, 222],
	...PLAYER_COLORS.map(({text, vivid}) => [text, vivid] as const),
]);

/** A style that was meant for the terminal's own background, made to read on a ground. */
export function onGround<Styled extends Style>(style: Styled, fill: number): Styled {
	if (style.fill !== undefined) return style;
	const isOwnGround = PLAYER_COLORS.some(({text, dark}) => text === style.color && dark === fill);
	const brighter = isOwnGround ? WHITE : BRIGHTER.get(style.color);
	return {...style, fill, dim: false, color: brighter ?? (style.dim ? 248 : WHITE)};
}

/** A strip of a board's colour, with text that reads on it. */
export function band(color: string): Style {
	if (!color.startsWith('#')) return {fill: NAMED_COLORS[color], color: BLACK};
	const fill = nearestCode(color);
	return {fill, color: contrast(fill, WHITE) > contrast(fill, BLACK) ? WHITE : BLACK};
}

export const HEAT = [69, 111, 153, 254, 223, 215, 203];

/** From blue at 0, through grey, to red at 1. */
export function heatBand(warmth: number): Style {
	return {fill: HEAT[Math.round(warmth * (HEAT.length - 1))], color: BLACK};
}
