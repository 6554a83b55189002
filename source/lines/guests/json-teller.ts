import {createState} from '../../engine/index.ts';
import type {Visit} from '../../room/room-view.ts';
import {jsonLine, type LineExtras} from '../json-line.ts';
import {obeyJson, ownCommands} from '../json.ts';
import type {LineSession} from '../session.ts';
import {NOT_BEGUN, unreadMessages, type Teller} from './teller.ts';

/** A line on joining, after each command, and whenever the game, the chat or a proposal has changed. */
export class JsonTeller implements Teller {
	readonly #visit: Visit;
	readonly #write: (line: string) => void;
	readonly #unread = unreadMessages(0);
	#answer: Partial<LineExtras> | undefined;
	#told: readonly unknown[] = [];

	constructor(visit: Visit, write: (line: string) => void) {
		this.#visit = visit;
		this.#write = write;
	}

	async obey(line: string, session: LineSession | undefined): Promise<void> {
		this.#answer = session ? await obeyJson(session, line) : {error: NOT_BEGUN};
	}

	acknowledge(error: string | undefined): void {
		this.#answer = {error};
	}

	tell(session: LineSession | undefined): void {
		const {you, rejoin, board, seats, people, proposal, chat, isSeeded} = this.#visit.view();
		const viewpoint = session?.viewpoint;
		const said = this.#unread(chat).flatMap(({name, text}) => (name === undefined ? [] : [{name, text}]));
		const actions = viewpoint ? ownCommands(viewpoint) : [];
		const nameOf = (id: number): string => people.find(person => person.id === id)?.name ?? '';
		const asked = proposal && {
			motion: proposal.motion,
			by: nameOf(proposal.asker),
			awaits: proposal.awaited.map(nameOf),
		};
		const now = [
			viewpoint?.steps[viewpoint.cursor] ?? board,
			JSON.stringify([seats, you?.seats, asked, actions.length > 0]),
		];
		if (!this.#answer && said.length === 0 && now.every((part, index) => part === this.#told[index])) return;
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
				proposal: asked,
				...this.#answer,
			},
		);
		[this.#answer, this.#told] = [undefined, now];
		this.#write(line);
	}
}
