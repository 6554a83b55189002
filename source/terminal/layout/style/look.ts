import {highest} from '../../../base/numbers.ts';
import {NAMED_COLORS} from '../../../board/colors.ts';
import {ACCENT, channelsOf, GAIN, HEAT, LOGO, LOSS, onGround, PAPER, PLAYER_COLORS} from './palette.ts';
import type {Line, Span} from './spans.ts';

/** What the terminal can show. */
export type Look = {
	readonly hasColor: boolean;
	/** Whether there are enough colours to give a cell a ground of its own. Without that, lines keep cells apart. */
	readonly hasGrounds: boolean;
};

const LOOKS = {
	full: {hasColor: true, hasGrounds: true},
	basic: {hasColor: true, hasGrounds: false},
	plain: {hasColor: false, hasGrounds: false},
};

export function lookFor(colors: number): Look {
	return colors === 256 ? LOOKS.full : colors > 0 ? LOOKS.basic : LOOKS.plain;
}

export function grounded(look: Look, spans: Line, fill: number): Line {
	return look.hasGrounds ? spans.map(span => onGround(span, fill)) : spans;
}

// The palette for terminals with sixteen colours. Left to themselves, they round several sets to one colour, or to black.

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, GREY] = [0, 1, 2, 3, 4, 5, 6, 7];
const BRIGHT = 8;
const WHITE = GREY + BRIGHT;

type Pair = readonly [text: number, fill: number];

/** A set's look, and then its look where no background is bright. */
const SETS: Record<string, readonly [Pair, Pair?]> = {
	brown: [
		[YELLOW + BRIGHT, BLACK + BRIGHT],
		[YELLOW, BLACK],
	],
	orange: [[BLACK, YELLOW]],
	yellow: [
		[BLACK, YELLOW + BRIGHT],
		[YELLOW + BRIGHT, BLACK],
	],
	sky: [
		[BLACK, CYAN + BRIGHT],
		[BLACK, CYAN],
	],
	pink: [
		[BLACK, MAGENTA + BRIGHT],
		[WHITE, MAGENTA],
	],
	purple: [
		[WHITE, MAGENTA],
		[MAGENTA + BRIGHT, BLUE],
	],
	red: [[WHITE, RED]],
	green: [[BLACK, GREEN]],
	blue: [[WHITE, BLUE]],
	teal: [[BLUE, CYAN]],
	grey: [[BLACK, GREY]],
};

/** Each player's colour as text, and as a token. */
const PLAYERS: ReadonlyArray<readonly [number, Pair]> = [
	[BLUE + BRIGHT, [WHITE, BLUE]],
	[YELLOW, [BLACK, YELLOW]],
	[GREEN, [BLACK, GREEN]],
	[MAGENTA, [WHITE, MAGENTA]],
	[RED + BRIGHT, [WHITE, RED]],
	[CYAN, [BLACK, CYAN]],
	[YELLOW + BRIGHT, [RED, GREY]],
	[BLACK + BRIGHT, [BLACK, GREY]],
];

const HEAT_SETS = ['blue', 'sky', 'sky', 'grey', 'orange', 'orange', 'red'];

const TEXTS = new Map([
	[GAIN.color, GREEN],
	[LOSS.color, RED + BRIGHT],
	[ACCENT.color, YELLOW],
	...PLAYER_COLORS.map(({text}, index) => [text, PLAYERS[index][0]] as const),
]);

function nearestSet(fill: number): string {
	const distance = (name: string): number =>
		Math.hypot(...channelsOf(NAMED_COLORS[name]).map((value, channel) => value - channelsOf(fill)[channel]));
	const exact = Object.keys(SETS).find(name => NAMED_COLORS[name] === fill) ?? HEAT_SETS[HEAT.indexOf(fill)];
	return exact ?? highest(Object.keys(SETS), name => -distance(name)) ?? 'grey';
}

/** By colour code. The search is too slow to repeat for every span of a board. */
const nearestSets: string[] = [];

function pairFor(fill: number, hasBrightFills: boolean): Pair {
	const player = PLAYER_COLORS.findIndex(({vivid, text}) => vivid === fill || text === fill);
	if (player !== -1) return PLAYERS[player][1];
	const [usual, dark = usual] = SETS[fill === LOGO.color ? 'red' : (nearestSets[fill] ??= nearestSet(fill))];
	return hasBrightFills ? usual : dark;
}

function toBasic(span: Span, hasBrightFills: boolean): Span {
	if (span.fill === PAPER.fill && span.color === PAPER.color)
		return {...span, color: BLACK, fill: hasBrightFills ? WHITE : GREY};
	const ground = span.inverse && span.fill !== undefined ? span.color : span.fill;
	// A console takes bold and dim as changes of colour, which would undo the design.
	if (ground === undefined)
		return span.color === undefined ? span : {...span, color: TEXTS.get(span.color), dim: false};
	const [color, fill] = pairFor(ground, hasBrightFills);
	// With so few colours a token may share one with a set, so its margins become brackets.
	return {
		text: span.inverse && ground !== LOGO.color ? span.text.replace(/^ (\S.*) $/, '($1)') : span.text,
		color,
		fill,
	};
}

/** The line in the colours that the terminal has. */
export function inDepth(spans: Line, colors: number): Line {
	if (colors === 0) return spans.map(span => (span.withoutColor ? {...span, text: span.withoutColor} : span));
	return colors === 8 || colors === 16 ? spans.map(span => toBasic(span, colors === 16)) : spans;
}
