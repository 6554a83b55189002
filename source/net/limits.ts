import type {Rate} from '../room/allowance.ts';

/** docs/hosting.md states these. */
export const NET_LIMITS = {
	/** Connections that have not yet given a code: in all, and from one address. */
	pending: 64,
	pendingFromOne: 32,
	secondsToLogIn: 20,
	/** Wrong codes: from one address, and from all together. */
	guessesFromOne: {burst: 5, eachSecond: 0.5} satisfies Rate,
	guesses: {burst: 30, eachSecond: 2} satisfies Rate,
	/** An attempt that would have to wait longer for its turn is sent away, right or wrong. */
	secondsToQueue: 10,
	/** The longest message from a browser, in bytes. */
	message: 4096,
	keys: {burst: 60, eachSecond: 30} satisfies Rate,
	commands: {burst: 200, eachSecond: 100} satisfies Rate,
	resizes: {burst: 4, eachSecond: 2} satisfies Rate,
	window: {width: 300, height: 100},
	/** Bytes that may wait for a guest before their frames are skipped. */
	backlog: 64 * 1024,
} as const;
