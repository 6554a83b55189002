import {clean} from '../text/clean.ts';
import {InputError} from '../text/input-error.ts';
import {widthOf} from '../text/width.ts';
import {Allowance} from './allowance.ts';
import {ROOM_LIMITS} from './limits.ts';
import type {Member} from './members.ts';
import type {Message} from './room-view.ts';

/** The latest messages. They are never saved. */
export class Chat {
	messages: readonly Message[] = [];
	readonly #allowances = new WeakMap<Member, Allowance>();

	announce(text: string): void {
		this.#add({text});
	}

	tellHost(text: string): void {
		this.#add({text: text.slice(0, ROOM_LIMITS.chatLetters), isForHost: true});
	}

	say(member: Member, typed: string): void {
		if (typed.length > ROOM_LIMITS.chatLetters)
			throw new InputError(`A message has room for ${ROOM_LIMITS.chatLetters} letters.`);
		const text = clean(typed);
		if (widthOf(text) === 0) throw new InputError('There is nothing to say.');
		const allowance = this.#allowances.get(member) ?? new Allowance(ROOM_LIMITS.chat);
		this.#allowances.set(member, allowance);
		if (!allowance.take()) throw new InputError('That is too many messages at once. Wait a moment.');
		this.#add({name: member.name, text});
	}

	#add(message: Omit<Message, 'id'>): void {
		const id = (this.messages.at(-1)?.id ?? 0) + 1;
		this.messages = [...this.messages.slice(1 - ROOM_LIMITS.chatKept), {id, ...message}];
	}
}
