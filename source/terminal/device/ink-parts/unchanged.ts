/**
 * Stands in for Ink's wrapping and sanitizing, which are slow to load, and for its developer tools.
 * The renderer refuses a text that would need either of the first two.
 */
export default function unchanged(text: string): string {
	return text;
}
