import {attempt, InputError} from '../../base/errors.ts';
import type {Visit} from '../../table/room/room-view.ts';
import {LineSession, type Channel} from '../session.ts';
import {verbOf} from '../words.ts';
import {JsonTeller} from './json-teller.ts';
import {PlainTeller} from './plain-teller.ts';
import {followGameWord, obeyRoomWord} from './room-words.ts';
import type {Teller} from './teller.ts';

/** A line that is refused takes the seat back from a bot, but does not count as a sign of life. */
async function obey(visit: Visit, teller: Teller, session: LineSession | undefined, line: string): Promise<void> {
	visit.resume();
	const outcome = attempt(() => obeyRoomWord(visit, line));
	if (outcome) teller.acknowledge(outcome);
	const isTaken = outcome ? !(outcome instanceof InputError) : await teller.obey(line, session);
	if (!isTaken) return;
	visit.touch();
	if (!outcome) followGameWord(visit, line);
}

/** A guest in a line mode, from joining until they quit or their visit ends. It never waits for the bots, as they may play for long. */
export async function talkWithGuest(
	visit: Visit,
	channel: Channel,
	mode: 'plain' | 'json',
	name: string,
): Promise<void> {
	let session: LineSession | undefined;
	let [hasNews, isOver, wake] = [false, false, (): void => {}];
	const heard: Array<string | undefined> = [];
	const stir = (): void => {
		hasNews = true;
		wake();
	};

	const hear = (line?: string): void => {
		heard.push(line);
		stir();
	};

	const teller: Teller = mode === 'json' ? new JsonTeller(visit, channel.write) : new PlainTeller(visit, channel.write);
	const unsubscribe = visit.subscribe(stir);
	void visit.ended.then(() => {
		isOver = true;
		stir();
	});
	try {
		if (!visit.view().you) visit.join(name);
		channel.read().then(hear, () => hear());
		while (!isOver) {
			hasNews = false;
			const {viewpoint} = visit.view();
			if (viewpoint !== session?.viewpoint) {
				session?.close();
				session = viewpoint && new LineSession(viewpoint, channel, stir);
			}

			await teller.tell(session);
			if (heard.length === 0) {
				if (!hasNews) await new Promise<void>(resolve => (wake = resolve));
				continue;
			}

			const line = heard.shift();
			if (line === undefined) return;
			if (['quit', 'exit'].includes(verbOf(line))) return visit.quit();
			await obey(visit, teller, session, line);
			channel.read().then(hear, () => hear());
		}
	} finally {
		unsubscribe();
		session?.close();
		visit.leave();
	}
}
