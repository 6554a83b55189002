import {Allowance} from '../../base/allowance.ts';
import {clean} from '../../base/clean.ts';
import {widthOf} from '../../base/width.ts';
import {ROOM_LIMITS} from './limits.ts';
import {isPresent, type Member} from './places.ts';
import {Refused} from './refusals.ts';
import type {Message} from './room-view.ts';

type Posted = {readonly message: Message; readonly from?: Member; readonly to?: Member | 'host'};

/** Whose chat it is. Their notices up to the message `after` were read on an earlier visit. */
type Reader = {readonly member: Member | undefined; readonly isHost: boolean; readonly after: number};

/** The latest messages. They are never saved. */
export class Chat {
	lastId = 0;
	#posted: readonly Posted[] = [];
	readonly #allowances = new WeakMap<Member, Allowance>();

	messagesFor({member, isHost, after}: Reader): Message[] {
		const isForReader = ({message, from, to}: Posted): boolean => {
			if (to) return to === 'host' ? isHost : to === member && message.id > after;
			return !from || member?.muted.get(from) !== 'everything';
		};

		return this.#posted.filter(isForReader).map(({message}) => message);
	}

	announce(text: string): void {
		this.#add({text});
	}

	tellHost(text: string): void {
		this.#add({text: text.slice(0, ROOM_LIMITS.chatLetters), notice: 'passing'}, {to: 'host'});
	}

	/** For the member alone. If they are away, it waits for their return. */
	tell(member: Member, text: string, notice: Message['notice'] = 'passing'): void {
		if (isPresent(member)) this.#add({text, notice}, {to: member});
		else member.untold = [...member.untold, text].slice(-ROOM_LIMITS.noticesKept);
	}

	/** The waiting room shows its chat, so what was told there need not be shown again in the game. */
	markNoticesRead(): void {
		this.#posted = this.#posted.map(posted =>
			posted.message.notice === 'lasting' ? {...posted, message: {...posted.message, notice: 'passing'}} : posted,
		);
	}

	say(member: Member, typed: string): void {
		if (typed.length > ROOM_LIMITS.chatLetters) throw new Refused({kind: 'longMessage'});
		const text = clean(typed);
		if (widthOf(text) === 0) throw new Refused({kind: 'emptyMessage'});
		const allowance = this.#allowances.get(member) ?? new Allowance(ROOM_LIMITS.chat);
		this.#allowances.set(member, allowance);
		if (!allowance.take()) throw new Refused({kind: 'tooManyMessages'});
		this.#add({name: member.name, text}, {from: member});
	}

	#add(message: Omit<Message, 'id'>, people?: Omit<Posted, 'message'>): void {
		const posted = {message: {id: ++this.lastId, ...message}, ...people};
		this.#posted = [...this.#posted.slice(1 - ROOM_LIMITS.chatKept), posted];
	}
}
