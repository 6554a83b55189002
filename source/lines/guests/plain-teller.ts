import {attempt, InputError} from '../../base/errors.ts';
import {list} from '../../base/words.ts';
import type {Viewpoint} from '../../table/match/viewpoint.ts';
import {describeMotion, type RoomView, type Visit} from '../../table/room/room-view.ts';
import {explainError, SEEDED_NOTICE} from '../../view/sentences/room.ts';
import {answerPlain, introduce, reviewPlain, tellSteps} from '../plain-telling.ts';
import {queryFor} from '../queries.ts';
import {questionIn} from '../questions.ts';
import type {LineSession} from '../session.ts';
import {verbOf} from '../words.ts';
import {ROOM_HELP} from './room-words.ts';
import {freeSeatsFor, NOT_BEGUN, unreadMessages, type Teller} from './teller.ts';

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
export class PlainTeller implements Teller {
	readonly #visit: Visit;
	readonly #write: (line: string) => void;
	readonly #unread = unreadMessages(({notice}) => notice !== undefined);
	#isWelcomed = false;
	#introduced: LineSession | undefined;
	#asked: string | undefined;

	constructor(visit: Visit, write: (line: string) => void) {
		this.#visit = visit;
		this.#write = write;
	}

	async obey(line: string, session: LineSession | undefined): Promise<boolean> {
		const outcome = await this.#answer(line, session);
		this.acknowledge(outcome);
		this.#asked = undefined;
		return !(outcome instanceof InputError);
	}

	acknowledge(outcome: readonly string[] | InputError): void {
		this.#say(outcome instanceof InputError ? [explainError(outcome)] : outcome);
	}

	async tell(session: LineSession | undefined): Promise<void> {
		const view = this.#visit.view();
		if (!this.#isWelcomed) this.#say(welcome(view));
		this.#isWelcomed = true;
		this.#say(this.#unread(view.chat).map(({name, text}) => (name === undefined ? text : `${name} says: ${text}`)));
		if (session && session !== this.#introduced) this.#write(introduce(session.viewpoint));
		this.#introduced = session;
		const steps = session?.untold() ?? [];
		if (session && steps.length > 0) this.#say(await tellSteps(session.viewpoint, steps));
		const question = questionFor(view, session?.viewpoint);
		if (question !== undefined && question !== this.#asked) this.#write(question);
		this.#asked = question;
	}

	async #answer(line: string, session: LineSession | undefined): Promise<string[] | InputError> {
		const verb = verbOf(line);
		if (verb === 'who') return [whoIsHere(this.#visit.view())];
		const more = verb === 'help' || verb === '?' ? ROOM_HELP : [];
		if (!session) return more.length > 0 ? more : new InputError(NOT_BEGUN);
		const {viewpoint} = session;
		if (verb === 'review') return this.#review(viewpoint);
		if (queryFor(verb)) await viewpoint.loadAdviser();
		const reply = attempt(() => answerPlain(session, line));
		return reply instanceof InputError ? reply : [...reply.sentences, ...more];
	}

	async #review(viewpoint: Viewpoint): Promise<string[]> {
		const departure = new AbortController();
		void this.#visit.ended.then(() => departure.abort());
		return reviewPlain(viewpoint, departure.signal);
	}

	#say(sentences: readonly string[]): void {
		for (const sentence of sentences) this.#write(sentence);
	}
}
