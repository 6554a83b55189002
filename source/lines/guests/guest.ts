import {list} from '../../base/words.ts';
import {createState} from '../../game/engine/index.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import {ROOM_LIMITS} from '../../table/room/limits.ts';
import {describeMotion, type Message, type RoomView, type Visit} from '../../table/room/room-view.ts';
import {SEEDED_NOTICE} from '../../view/sentences/room.ts';
import {jsonLine} from '../json-line.ts';
import {answerJson, jsonOf, ownCommands} from '../json.ts';
import {talk, type LineMode} from '../loop.ts';
import {answerPlain, introduce, isQuit, sentencesOf, tellSteps} from '../plain-telling.ts';
import {helpFor, questionIn} from '../questions.ts';
import type {Channel, LineSession} from '../session.ts';
import {verbOf} from '../words.ts';
import {followGameWord, obeyRoomWord, ROOM_HELP} from './room-words.ts';

/** Gives each message once. Of those from before the visit, it gives only the ones that are wanted. */
function unreadMessages(isWantedFirst: (message: Message) => boolean): (chat: readonly Message[]) => Message[] {
	let last: number | undefined;
	return chat => {
		const unread = chat.filter(message => (last === undefined ? isWantedFirst(message) : message.id > last));
		last = Math.max(last ?? 0, chat.at(-1)?.id ?? 0);
		return unread;
	};
}

/** The names of the seats that a watcher could take at once. */
function freeSeatsFor({you, emptySeats}: RoomView): string[] {
	return you?.seats.length === 0 ? emptySeats.filter(({isFree}) => isFree).map(({name}) => name) : [];
}

function welcome({you, rejoin, isSeeded}: RoomView): string[] {
	return [
		`Welcome, ${you?.name}. ${you?.seats.length ? 'You have a seat' : 'You are watching'}. Type help for the commands.`,
		`Your own code is ${rejoin?.code}. If you drop out, come back with: ${rejoin?.ssh} plain`,
		`In a browser, your own link is ${rejoin?.url}`,
		...(isSeeded ? [SEEDED_NOTICE] : []),
	];
}

function whoIsHere({people}: RoomView): string {
	const names = people.map(
		({name, seats, isPresent}) => name + (isPresent ? (seats.length > 0 ? '' : ' (watching)') : ' (away)'),
	);
	return `${list(names)}.`;
}

/** What the table waits for. While bots move, that changes too quickly to be worth hearing. */
function questionFor(view: RoomView, viewpoint: Viewpoint | undefined): string | undefined {
	const {you, proposal} = view;
	if (!viewpoint) return 'Waiting for the game to begin.';
	const free = freeSeatsFor(view);
	if (free.length > 0) return `The free seats are those of ${list(free)}. To take one, type sit and its name.`;
	if (viewpoint.pace.isDue) return undefined;
	const isOver = viewpoint.state.prompt.kind === 'over';
	const question = isOver ? 'Type again for a rematch, recap, review, or quit.' : questionIn(viewpoint);
	if (!you || !proposal?.awaited.includes(you.name)) return question;
	const word = proposal.motion === 'rematch' ? 'again' : proposal.motion;
	return `Do you agree to ${describeMotion(proposal.motion)}? Type ${word} or refuse. ${question}`;
}

/** The game and the room in sentences. */
function plainForGuest(visit: Visit, {write}: Channel): LineMode {
	const unread = unreadMessages(({notice}) => notice !== undefined);
	const say = (sentences: readonly string[]): void => sentences.forEach(sentence => write(sentence));
	const departure = new AbortController();
	let introduced: LineSession | undefined;
	let asked: string | undefined;
	void visit.ended.then(() => departure.abort());
	say(welcome(visit.view()));
	return {
		async answer(session, line) {
			asked = undefined;
			const verb = verbOf(line);
			if (verb === 'who') return {sentences: [whoIsHere(visit.view())]};
			if (verb !== 'help' && verb !== '?') return answerPlain(session, line, departure.signal);
			return {sentences: [...(session ? helpFor(session.viewpoint) : []), ...ROOM_HELP]};
		},
		async tell(session, reply) {
			const view = visit.view();
			say(sentencesOf(reply));
			say(unread(view.chat).map(({name, text}) => (name === undefined ? text : `${name} says: ${text}`)));
			if (session && session !== introduced) write(introduce(session.viewpoint));
			introduced = session;
			const steps = session?.untold() ?? [];
			if (session && steps.length > 0) say(await tellSteps(session.viewpoint, steps));
			const question = questionFor(view, session?.viewpoint);
			if (question !== undefined && question !== asked) write(question);
			asked = question;
		},
	};
}

/** A line on joining, after each command, and whenever the game, the chat or a proposal has changed. */
function jsonForGuest(visit: Visit, {write}: Channel): LineMode {
	const unreadIn = unreadMessages(({name, notice}) => (name ?? notice) !== undefined);
	// The room's news waits for the next line, so that a program is not asked twice about one prompt.
	let news: string[] = [];
	let told: readonly unknown[] = [];
	const tell: LineMode['tell'] = (session, reply) => {
		const view = visit.view();
		const {you, rejoin, board, seats, proposal, chat, isSeeded} = view;
		const viewpoint = session?.viewpoint;
		const unread = unreadIn(chat);
		const said = unread.flatMap(({name, text}) => (name === undefined ? [] : [{name, text}]));
		news = [...news, ...unread.flatMap(({name, text}) => (name === undefined ? text : []))].slice(
			-ROOM_LIMITS.chatKept,
		);
		const isUrgent = reply !== undefined || said.length > 0 || unread.some(({notice}) => notice);
		const free = freeSeatsFor(view);
		const actions = viewpoint ? ownCommands(viewpoint) : [];
		const asked = proposal && {motion: proposal.motion, by: proposal.asker, awaits: proposal.awaited};
		const now = [
			viewpoint?.steps[viewpoint.cursor] ?? board,
			JSON.stringify([seats, you?.seats, asked, free, actions.length > 0, you?.hasStandIn]),
		];
		if (!isUrgent && now.every((part, index) => part === told[index])) return;
		const game = viewpoint ?? {board, state: createState(board, seats.length)};
		const players = seats.map(seat => seat ?? {name: ''});
		const line = jsonLine(game, players, {
			...(!viewpoint && {prompt: {kind: 'waiting', player: 0}}),
			you: you?.seats.at(0) ?? 0,
			actions,
			events: session?.untold().flatMap(step => step.events) ?? [],
			rejoin: rejoin?.code,
			seeded: isSeeded,
			chat: said.length > 0 ? said : undefined,
			news: news.length > 0 ? news : undefined,
			freeSeats: free.length > 0 ? free : undefined,
			proposal: asked,
			...jsonOf(reply),
		});
		[told, news] = [now, []];
		write(line);
	};

	return {answer: answerJson, tell};
}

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
