export const CSI = '\u001B[';

/** What a terminal sends for each. */
export const KEYS = {
	up: `${CSI}A`,
	down: `${CSI}B`,
	right: `${CSI}C`,
	left: `${CSI}D`,
	enter: '\r',
	backspace: '\u007F',
	// Ctrl-E and Ctrl-U.
	clearField: '\u0005\u0015',
	// The host drops the NUL, which spares it the wait that tells Escape from the start of a sequence.
	escape: '\u001B\0',
	chat: '/',
} as const;

export type SendKeys = (text: string) => void;

/** Twice the longest line of chat. */
const LONGEST_PASTE = 400;

/** Marked, so that the host never takes it for keys. */
export function pasted(text: string): string {
	return `${CSI}200~${text.slice(0, LONGEST_PASTE).replaceAll(/\p{Cc}/gu, ' ')}${CSI}201~`;
}
