import {randomInt} from 'node:crypto';
import {Allowance} from '../base/allowance.ts';
import {NET_LIMITS} from './limits.ts';

/** 256 short words, no two of which sound alike, so that a code can be read aloud. */
export const WORDS = `
acorn actor agent alarm album amber angel ankle apple apron arrow atlas attic bacon badge bagel
baker banjo barn basil bench bike bird bison blade boat bonus book boot brick broom brush
bugle bunny cabin cable camel candy canoe cargo cedar chalk chess chili cider city clam cliff
clock cloud clown coach cobra cocoa comet coral couch crab crane crown cube daisy dance delta
denim desk diary dingo disco dove drum duck eagle earth easel echo elbow elf ember empty
fable fairy farm fence fern field film fish flag flame flute foam fork fox frog frost
fruit fudge gecko ghost giant gift glass globe goat gold goose grape gravy green guava gull
harp hawk hazel hedge hero hill hippo honey hook hotel house husky igloo index ink iron
ivory jazz jeans jelly jewel joker judge juice jump kayak kite kiwi koala lake lamp laser
latte leaf lemon lilac lime lion lodge lotus lucky lunch magic mango maple medal melon milk
mint mixer moon moth motor mouse movie music nacho navy nest ninja north novel nurse oasis
ocean olive onion opera orbit otter oven owl panda paper park pasta peach pecan penny piano
pilot pixel pizza plum poem polar pond pony poppy prism puppy queen quilt quiz radar radio
raft raven rhino rice river robin robot rodeo ruby rugby salad salsa sand scarf shark sheep
silk skate sloth snake snow sofa soup spoon squid star storm sugar sushi swan syrup taco
tango taxi tiger toast torch train tulip tuna uncle venus video viola wagon whale wolf zebra
`
	.trim()
	.split(/\s+/);

/** A guest's own code is longer, since there are many to guess at and it is seldom read aloud. */
const LENGTHS = {table: 4, guest: 5};

export function newCode(kind: keyof typeof LENGTHS): string {
	return Array.from({length: LENGTHS[kind]}, () => WORDS[randomInt(WORDS.length)]).join('-');
}

/** A code as it was typed, in any case and with anything between its words. */
export function normalCode(typed: string): string {
	return (
		typed
			.slice(0, 100)
			.toLowerCase()
			.match(/[a-z]+/g) ?? []
	).join('-');
}

export type GateVerdict = 'known' | 'unknown' | 'busy';

/** Checks codes, and slows down guessing. An attempt waits its turn before it is looked at, so a quick answer gives nothing away. */
export class Gate {
	readonly #knows: (code: string) => boolean;
	readonly #everyone = new Allowance(NET_LIMITS.guesses);
	readonly #byAddress = new Map<string, Allowance>();

	constructor(knows: (code: string) => boolean) {
		this.#knows = knows;
	}

	async check(address: string, code: string): Promise<GateVerdict> {
		for (const [other, allowance] of this.#byAddress) if (allowance.isFull) this.#byAddress.delete(other);
		const own = this.#byAddress.get(address) ?? new Allowance(NET_LIMITS.guessesFromOne);
		const allowances = [own, this.#everyone];
		const delay = Math.max(...allowances.map(allowance => allowance.millisecondsUntil()));
		if (delay > NET_LIMITS.secondsToQueue * 1000) return 'busy';
		this.#byAddress.set(address, own);
		for (const allowance of allowances) allowance.spend(1);
		if (delay > 0) await new Promise(resolve => setTimeout(resolve, delay).unref());
		if (!this.#knows(code)) return 'unknown';
		// Only wrong guesses count.
		for (const allowance of allowances) allowance.spend(-1);
		return 'known';
	}
}
