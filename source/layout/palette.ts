import {NAMED_COLORS} from '../text/colors.ts';
import {contrast, nearestCode} from './color-codes.ts';
import type {Style} from './spans.ts';

const BLACK = 16;
const WHITE = 231;

// Middle tones, which have a contrast of 3:1 on black and on white alike, and carry white text themselves.
export const PLAYER_COLORS = [32, 166, 64, 134, 162, 30, 61, 95];

export const PLAYER_TINTS = [117, 216, 150, 183, 218, 116, 147, 181];

export const GAIN: Style = {color: 28};
export const LOSS: Style = {color: 167};
export const UNCERTAIN: Style = {color: 134};
export const ACCENT: Style = {color: 136};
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

export const HOTEL_BADGE = badge(160);
export const LOGO = badge(160);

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
