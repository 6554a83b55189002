import type {Rate} from '../../base/allowance.ts';

/** docs/hosting.md states these. */
export const ROOM_LIMITS = {
	/** Connections that are in the room at once, with the host's own screen. */
	screens: 16,
	/** Watchers who have left and whose codes still work. */
	absentWatchers: 8,
	/** How long a proposal waits for someone who is away, at a table where no bot ever stands in. */
	secondsToAnswer: 120,
	/** In waits: how long keys and business can keep a bot from standing in, until the person moves the game on. */
	waitsInAll: 2,
	/** In waits: what each prompt still gets once that is used up. */
	leastWait: 0.25,
	/** A person is warned this long before a bot stands in. */
	secondsOfWarning: 15,
	chatLetters: 200,
	chatKept: 100,
	/** What is kept for someone who is away to read on their return. */
	noticesKept: 5,
	chat: {burst: 5, eachSecond: 1} satisfies Rate,
	/** From one person to another. Counter-offers are free, since both are then haggling. */
	offers: {burst: 5, eachSecond: 1 / 15} satisfies Rate,
	/** To stop, undo, redo, play again or have a seat. Agreeing is free. */
	requests: {burst: 5, eachSecond: 1 / 60} satisfies Rate,
} as const;
