import type {Rate} from '../base/allowance.ts';

const KB = 1024;

/** docs/hosting.md states these. */
export const NET_LIMITS = {
	/** Connections that have not yet given a code: in all, and from one address. */
	pending: 64,
	pendingFromOne: 32,
	/** New connections. Any more wait their turn. */
	connections: {burst: 100, eachSecond: 10} satisfies Rate,
	/** A new connection that says nothing for so long is taken for ssh. */
	secondsOfSilence: 1,
	/** This includes the time that a person takes over ssh's question about a new host. */
	secondsToLogIn: 60,
	/** Wrong codes: from one address, and from all together. */
	guessesFromOne: {burst: 5, eachSecond: 0.5} satisfies Rate,
	guesses: {burst: 30, eachSecond: 2} satisfies Rate,
	/** An attempt that would have to wait longer for its turn is sent away, right or wrong. */
	secondsToQueue: 10,
	/** How fast a connection is read. */
	bytes: {burst: 128 * KB, eachSecond: 32 * KB} satisfies Rate,
	/** The longest message from a browser, in bytes. */
	message: 4096,
	/** A browser's messages and pings, with a long one counted as several. */
	messages: {burst: 400, eachSecond: 150} satisfies Rate,
	/** A browser's requests that may wait for the host's time. Any more end the connection. */
	waitingRequests: 200,
	/** What a screen takes in, with pastes and escape sequences. Any more is dropped. */
	characters: {burst: 8 * KB, eachSecond: KB} satisfies Rate,
	/** A whole line of chat fits, for terminals that send a paste as keys. */
	keys: {burst: 256, eachSecond: 60} satisfies Rate,
	commands: {burst: 200, eachSecond: 100} satisfies Rate,
	/** Milliseconds of the host's time for one guest's keys, resizes or commands. Beyond that they are slowed. */
	work: {burst: 1000, eachSecond: 150} satisfies Rate,
	resizes: {burst: 4, eachSecond: 2} satisfies Rate,
	/** Fresh keys for an ssh connection, which clients want about once an hour. */
	rekeys: {burst: 4, eachSecond: 1 / 60} satisfies Rate,
	window: {width: 300, height: 100},
	/** Bytes that may wait for a guest before their frames are skipped. */
	backlog: 64 * KB,
	/** Bytes that cannot be skipped, such as lines, and may wait before the connection is dropped. */
	unread: 1024 * KB,
	/** ssh2 asks a client to stop at 4 MB that have not been read, but does not make it. */
	unreadInput: 5 * 1024 * KB,
	/** An ssh client is asked for a sign of life this often, and dropped after so many misses. */
	keepalive: {seconds: 15, misses: 3},
	/** How long a guest has to take their last words: when their visit ends, and when the host closes. */
	secondsToPart: 5,
	farewellMilliseconds: 500,
} as const;
