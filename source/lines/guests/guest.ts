import type {Visit} from '../../table/room/room-view.ts';
import {talk, type LineMode} from '../loop.ts';
import {isQuit} from '../plain-telling.ts';
import type {Channel} from '../session.ts';
import {jsonForGuest, plainForGuest} from './modes.ts';
import {followGameWord, obeyRoomWord} from './room-words.ts';

/** A line that is refused takes the seat back from a bot, but does not count as a sign of life. */
function withRoomWords(visit: Visit, mode: LineMode): LineMode {
	return {
		tell: mode.tell,
		async answer(session, line) {
			visit.resume();
			const sentences = obeyRoomWord(visit, line);
			const reply = sentences ? {sentences} : await mode.answer(session, line);
			visit.touch();
			if (!sentences) followGameWord(visit, line);
			return reply;
		},
	};
}

/** A guest in a line mode, from joining until they quit or their visit ends. It never waits for the bots, as they may play for long. */
export async function talkWithGuest(
	visit: Visit,
	channel: Channel,
	kind: 'plain' | 'json',
	name: string,
): Promise<void> {
	// A broken connection is only the end of input.
	const read: Channel['read'] = () => channel.read().catch(() => undefined);
	try {
		if (!visit.view().you) visit.join(name);
		const mode = (kind === 'json' ? jsonForGuest : plainForGuest)(visit, channel);
		const last = await talk({...channel, read}, visit, withRoomWords(visit, mode), isQuit);
		if (last !== undefined) visit.quit();
	} finally {
		visit.leave();
	}
}
