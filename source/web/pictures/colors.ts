/** The colours that a board file can name, as they look on a page or on paper. Dark text reads on all of them. */
const PAINTS: Readonly<Record<string, string>> = {
	brown: '#b5835a',
	sky: '#8fd3f4',
	pink: '#f28cc8',
	orange: '#f9a54a',
	red: '#f26a63',
	yellow: '#f8d648',
	green: '#4cc272',
	blue: '#6e93f5',
	purple: '#b18cf2',
	teal: '#46cbc4',
	grey: '#aeb4bd',
};

/** A board's colour, as "#rrggbb". */
export function paintOf(color: string): string {
	return color.startsWith('#') ? color : PAINTS[color];
}

/** Black or white, whichever has more contrast with the paint. */
export function inkOn(paint: string): string {
	const [red, green, blue] = [1, 3, 5].map(at => (Number.parseInt(paint.slice(at, at + 2), 16) / 255) ** 2.2);
	return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000' : '#fff';
}
