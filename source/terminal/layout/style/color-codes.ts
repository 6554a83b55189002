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
export function nearestCode(hex: string): number {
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
