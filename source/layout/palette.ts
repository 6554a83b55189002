import {NAMED_COLORS} from '../text/colors.ts';
import type {Style} from './spans.ts';

const BLACK = 16;
const WHITE = 231;

// Middle tones, which read as text on dark and light terminals alike, and carry white text themselves.
const PLAYER_COLORS = [32, 166, 28, 134, 162, 30, 100, 95];

const PLAYER_TINTS = [117, 216, 151, 183, 218, 116, 186, 181];

export const GAIN: Style = {color: 34};
export const LOSS: Style = {color: 167};
export const LUCK: Style = {color: 134};
export const ACCENT: Style = {color: 172};
export const WARNING: Style = {...LOSS, bold: true};

export function playerStyle(player: number): Style {
	return {color: PLAYER_COLORS[player - 1]};
}

/** White on a colour. It is made by inverting, so that it stands out even where colours are dropped. */
function badge(color: number): Style {
	return {color, fill: WHITE, inverse: true, bold: true};
}

export function playerBadge(player: number): Style {
	return badge(PLAYER_COLORS[player - 1]);
}

/** Paler than the badge, so that tokens still stand out among a player's properties. */
export function playerBand(player: number): Style {
	return {fill: PLAYER_TINTS[player - 1], color: BLACK};
}

export const HOTEL = badge(160);
export const LOGO = badge(160);

/** A strip of a board's colour, with text that reads on it. */
export function band(color: string): Style {
	if (!color.startsWith('#')) return {fill: NAMED_COLORS[color], color: BLACK};
	const [red, green, blue] = [1, 3, 5].map(at => Number.parseInt(color.slice(at, at + 2), 16));
	// The palette's cube has the levels 0, 95, 135, 175, 215 and 255.
	const level = (value: number): number => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
	const isDark = 0.3 * red + 0.59 * green + 0.11 * blue < 120;
	return {fill: 16 + 36 * level(red) + 6 * level(green) + level(blue), color: isDark ? WHITE : BLACK};
}

const HEAT = [69, 111, 153, 254, 223, 215, 203];

/** From blue at 0, through grey, to red at 1. */
export function heatBand(warmth: number): Style {
	return {fill: HEAT[Math.round(warmth * (HEAT.length - 1))], color: BLACK};
}
