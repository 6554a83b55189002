import {InputError} from '../../base/errors.ts';
import {createState} from '../../game/engine/index.ts';
import {ROOM_LIMITS} from '../../table/room/limits.ts';
import type {Visit} from '../../table/room/room-view.ts';
import {explainError} from '../../view/sentences/room.ts';
import {jsonLine, type LineExtras} from '../json-line.ts';
import {obeyJson, ownCommands} from '../json.ts';
import type {LineSession} from '../session.ts';
import {freeSeatsFor, NOT_BEGUN, unreadMessages, type Teller} from './teller.ts';

/** A line on joining, after each command, and whenever the game, the chat or a proposal has changed. */
export class JsonTeller implements Teller {
	readonly #visit: Visit;
	readonly #write: (line: string) => void;
	readonly #unread = unreadMessages(({name, notice}) => (name ?? notice) !== undefined);
	/** The room's news waits for the next line, so that a program is not asked twice about one prompt. */
	#news: string[] = [];
	#answer: Partial<LineExtras> | undefined;
	#told: readonly unknown[] = [];

	constructor(visit: Visit, write: (line: string) => void) {
		this.#visit = visit;
		this.#write = write;
	}

	async obey(line: string, session: LineSession | undefined): Promise<boolean> {
		this.#answer = session ? await obeyJson(session, line) : {error: NOT_BEGUN};
		return this.#answer.error === undefined;
	}

	acknowledge(outcome: readonly string[] | InputError): void {
		this.#answer = {error: outcome instanceof InputError ? explainError(outcome) : undefined};
	}

	tell(session: LineSession | undefined): void {
		const view = this.#visit.view();
		const {you, rejoin, board, seats, proposal, chat, isSeeded} = view;
		const viewpoint = session?.viewpoint;
		const unread = this.#unread(chat);
		const said = unread.flatMap(({name, text}) => (name === undefined ? [] : [{name, text}]));
		const news = unread.filter(({name}) => name === undefined).map(({text}) => text);
		this.#news = [...this.#news, ...news].slice(-ROOM_LIMITS.chatKept);
		const isUrgent = this.#answer !== undefined || said.length > 0 || unread.some(({notice}) => notice);
		const free = freeSeatsFor(view);
		const actions = viewpoint ? ownCommands(viewpoint) : [];
		const asked = proposal && {motion: proposal.motion, by: proposal.asker, awaits: proposal.awaited};
		const now = [
			viewpoint?.steps[viewpoint.cursor] ?? board,
			JSON.stringify([seats, you?.seats, asked, free, actions.length > 0, you?.hasStandIn]),
		];
		if (!isUrgent && now.every((part, index) => part === this.#told[index])) return;
		const game = viewpoint ?? {board, state: createState(board, seats.length)};
		const line = jsonLine(
			game,
			seats.map(seat => seat ?? {name: ''}),
			{
				...(!viewpoint && {prompt: {kind: 'waiting', player: 0}}),
				you: you?.seats.at(0) ?? 0,
				actions,
				events: session?.untold().flatMap(step => step.events) ?? [],
				rejoin: rejoin?.code,
				seeded: isSeeded,
				chat: said.length > 0 ? said : undefined,
				news: this.#news.length > 0 ? this.#news : undefined,
				freeSeats: free.length > 0 ? free : undefined,
				proposal: asked,
				...this.#answer,
			},
		);
		[this.#answer, this.#told, this.#news] = [undefined, now, []];
		this.#write(line);
	}
}
