import type {Rate} from './allowance.ts';

/** docs/hosting.md states these. */
export const ROOM_LIMITS = {
	/** Connections that are in the room at once, with the host's own screen. */
	screens: 16,
	/** Watchers who have left and whose codes still work. */
	absentWatchers: 8,
	/** How long a proposal waits for someone who is away, at a table where no bot ever stands in. */
	secondsToAnswer: 120,
	chatLetters: 200,
	chatKept: 100,
	chat: {burst: 5, eachSecond: 1} satisfies Rate,
} as const;
