import {Allowance, type Rate} from '../../base/allowance.ts';
import type {TableRefusal} from '../match/hosting.ts';
import {ROOM_LIMITS} from './limits.ts';
import type {Member} from './places.ts';

type Rationed = 'offers' | 'requests' | 'changes';

const RATES: Record<Rationed, Rate> = {
	offers: ROOM_LIMITS.offers,
	requests: ROOM_LIMITS.requests,
	changes: ROOM_LIMITS.chat,
};

/** Keeps one person from pestering the others. Each method refuses, or else counts what it lets through. */
export class Manners {
	readonly #allowances = new WeakMap<Member, Map<string, Allowance>>();

	refuseOffer(from: Member, to: Member): TableRefusal | undefined {
		return to.muted.has(from) ? {kind: 'muted', by: to.name} : this.#ration(from, 'offers', to);
	}

	refuseRequest(from: Member, asked: ReadonlyArray<Member | undefined>): TableRefusal | undefined {
		const deaf = asked.find(other => other?.muted.get(from) === 'everything');
		return deaf ? {kind: 'muted', by: deaf.name} : this.#ration(from, 'requests');
	}

	/** For what troubles nobody else, but writes to the host's disk. */
	refuseChange(from: Member): TableRefusal | undefined {
		return this.#ration(from, 'changes');
	}

	#ration(from: Member, what: Rationed, to?: Member): TableRefusal | undefined {
		const own = this.#allowances.get(from) ?? new Map<string, Allowance>();
		const key = `${what} ${to?.id}`;
		const allowance = own.get(key) ?? new Allowance(RATES[what]);
		this.#allowances.set(from, own.set(key, allowance));
		if (allowance.take()) return undefined;
		return {kind: 'tooOften', what, seconds: Math.ceil(allowance.millisecondsUntil() / 1000)};
	}
}
