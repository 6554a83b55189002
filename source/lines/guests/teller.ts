import type {InputError} from '../../base/errors.ts';
import type {Message, RoomView} from '../../table/room/room-view.ts';
import type {LineSession} from '../session.ts';

/** One line mode's half of talking with a guest. There is no session until the game has begun. */
export type Teller = {
	/** Writes whatever is new, with the answer to the last line. */
	readonly tell: (session: LineSession | undefined) => void | Promise<void>;
	/** Says whether the line was taken, and not refused. */
	readonly obey: (line: string, session: LineSession | undefined) => Promise<boolean>;
	/** For a line that the room has dealt with, or refused. */
	readonly acknowledge: (outcome: readonly string[] | InputError) => void;
};

export const NOT_BEGUN = 'The game has not begun yet.';

/** Gives each message once. Of those from before the visit, it gives only the ones that are wanted. */
export function unreadMessages(isWantedFirst: (message: Message) => boolean): (chat: readonly Message[]) => Message[] {
	let last: number | undefined;
	return chat => {
		const unread = chat.filter(message => (last === undefined ? isWantedFirst(message) : message.id > last));
		last = Math.max(last ?? 0, chat.at(-1)?.id ?? 0);
		return unread;
	};
}

/** The names of the seats that a watcher could take at once. */
export function freeSeatsFor({you, emptySeats}: RoomView): string[] {
	return you?.seats.length === 0 ? emptySeats.filter(({isFree}) => isFree).map(({name}) => name) : [];
}
