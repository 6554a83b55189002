import type {Message} from '../../room/room-view.ts';
import type {LineSession} from '../session.ts';

/** One line mode's half of talking with a guest. There is no session until the game has begun. */
export type Teller = {
	/** Writes whatever is new, with the answer to the last line. */
	readonly tell: (session: LineSession | undefined) => void | Promise<void>;
	readonly obey: (line: string, session: LineSession | undefined) => Promise<void>;
	/** For a line that the room has dealt with, or refused. */
	readonly acknowledge: (refusal: string | undefined) => void;
};

export const NOT_BEGUN = 'The game has not begun yet.';

/** Gives each message once. */
export function unreadMessages(lastRead: number): (chat: readonly Message[]) => Message[] {
	let last = lastRead;
	return chat => {
		const unread = chat.filter(({id}) => id > last);
		last = unread.at(-1)?.id ?? last;
		return unread;
	};
}
