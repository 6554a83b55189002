import {InputError} from '../base/errors.ts';
import type {Viewpoint} from '../table/match/viewpoint.ts';
import type {Visit} from '../table/room/room-view.ts';
import {explainError} from '../view/sentences/room.ts';
import type {LineExtras} from './json-line.ts';
import {LineSession, type Channel} from './session.ts';

/** What came of a line. Each mode tells the parts that it has a use for. */
export type LineReply = Pick<LineExtras, 'undone' | 'chances' | 'error'> & {
	readonly sentences?: readonly string[];
	readonly hasMoved?: boolean;
};

/** One way of talking. A guest has no session until the game has begun. */
export type LineMode = {
	/** Throws an `InputError` for a line that is refused. */
	readonly answer: (session: LineSession | undefined, line: string) => Promise<LineReply>;
	/** Writes the reply to the last line, if there is one, and whatever is new. */
	readonly tell: (session: LineSession | undefined, reply: LineReply | undefined) => void | Promise<void>;
};

function asReply(error: unknown): LineReply {
	if (error instanceof InputError) return {error: explainError(error)};
	throw error;
}

/** The loop of every line mode. It ends with the input or the visit, or gives the first line that `isLast` picks. */
export async function talk(
	channel: Channel,
	table: Viewpoint | Visit,
	mode: LineMode,
	isLast: (line: string) => boolean = () => false,
): Promise<string | undefined> {
	const visit = 'ended' in table ? table : undefined;
	let session: LineSession | undefined;
	let reply: LineReply | undefined = {hasMoved: true};
	let [hasNews, hasRead, isOver, wake] = [false, false, false, (): void => {}];
	const stir = (): void => {
		hasNews = true;
		wake();
	};

	const read = (): Promise<string | undefined> => {
		const reading = channel.read();
		const hear = (): void => {
			hasRead = true;
			stir();
		};

		hasRead = false;
		reading.then(hear, hear);
		return reading;
	};

	const unsubscribe = visit?.subscribe(stir);
	void visit?.ended.then(() => {
		isOver = true;
		stir();
	});
	try {
		for (let reading = read(); !isOver;) {
			hasNews = false;
			const viewpoint = 'ended' in table ? table.view().viewpoint : table;
			if (viewpoint !== session?.viewpoint) {
				session?.close();
				session = viewpoint && new LineSession(viewpoint, stir);
			}

			// At the keyboard, a line that is waiting answers the prompt that was last told.
			if (visit || reply || (session?.isBehind && !hasRead)) await mode.tell(session, reply);
			reply = undefined;
			if (hasRead) {
				const line = await reading;
				if (line === undefined || isLast(line)) return line;
				reply = await mode.answer(session, line).catch(asReply);
				reading = read();
			} else if (!hasNews && !session?.isBehind) await new Promise<void>(resolve => (wake = resolve));
		}

		return undefined;
	} finally {
		unsubscribe?.();
		session?.close();
	}
}
