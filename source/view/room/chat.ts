import {list} from '../../base/words.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import {describeMotion, type Message, type RoomView} from '../../table/room/room-view.ts';
import type {LiveChoice, LivePage} from '../pages/stack.ts';
import {SEEDED_NOTICE} from '../sentences/room.ts';
import type {Visitor} from './visitor.ts';

export const CHAT_KEY = '/';

/** More than there is ever room for under the log. */
const MOST_KEPT = 5;
/** A notice among this many of the last messages came with the opening of the game. */
const NEWEST = 2;

/** A message, with the seat of its speaker. */
export type ChatLine = Message & {readonly player?: number};

/** What stands under a game's log. */
export type LatestChat = {
	/** Each is shown for a whole round after it came, in which everyone has looked. */
	readonly lines: ReadonlyArray<ChatLine & {readonly lastRound: number}>;
	/** Whose answer the table is waiting for. */
	readonly awaited?: string;
};

export function withSpeakers<Said extends Message>(
	messages: readonly Said[],
	{people}: RoomView,
): Array<Said & ChatLine> {
	return messages.map(message => ({...message, player: people.find(({name}) => name === message.name)?.seats.at(0)}));
}

/** A line that is refused stays, to be mended or sent again. */
function chatPage({visit, stack, unsent}: Visitor): LivePage {
	const say = (): void => {
		if (unsent.chat.trim() !== '') visit.say(unsent.chat);
		unsent.chat = '';
		stack.back();
	};

	return {
		question: {title: 'Chat', facts: []},
		panel: {kind: 'chat', draft: unsent.chat},
		fields: {chat: text => (unsent.chat = `${text}`)},
		shortcuts: [{id: 'say', label: 'say it', run: say}],
	};
}

export function chatShortcut({stack}: Visitor): LiveChoice {
	return {id: 'chat', key: CHAT_KEY, label: 'chat', run: () => stack.open(chatPage)};
}

/** Those who are being asked have a page for it instead. */
function describeAwaited({proposal, you, people}: RoomView): string | undefined {
	const claimant = you?.isHost ? people.find(({claims}) => claims !== undefined) : undefined;
	if (claimant) return `${claimant.name} asks to come in. Tab answers.`;
	if (!proposal || proposal.awaited.length === 0 || proposal.awaited.some(name => name === you?.name)) return undefined;
	return `${list(proposal.awaited)} must agree to ${describeMotion(proposal.motion)}.`;
}

/** Follows the chat during one game, beginning with the notes of how it opened. */
export function followChat({room: first, host}: Visitor, game: Viewpoint): (room: RoomView) => LatestChat {
	const heard = (message: Message): LatestChat['lines'][number] => ({...message, lastRound: game.state.round + 1});
	const notes = [...(first.isSeeded ? [SEEDED_NOTICE] : []), ...(host?.room.notes ?? [])].map(text => ({id: 0, text}));
	let lines = [...notes, ...first.chat.slice(-NEWEST).filter(({notice}) => notice === 'passing')].map(heard);
	let lastId = first.chat.at(-1)?.id ?? 0;
	return room => {
		const fresh = room.chat.filter(({id, notice}) => id > lastId && notice !== 'lasting');
		if (fresh.length > 0) lines = [...lines, ...fresh.map(heard)].slice(-MOST_KEPT);
		lastId = fresh.at(-1)?.id ?? lastId;
		return {lines: withSpeakers(lines, room), awaited: describeAwaited(room)};
	};
}
