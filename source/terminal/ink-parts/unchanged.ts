/**
 * Stands in for Ink's wrapping and sanitizing. Text is cut to fit before Ink sees it,
 * and `parseCells` lets nothing but styles and printable characters reach the terminal.
 */
export default function unchanged(text: string): string {
	return text;
}
