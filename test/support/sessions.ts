import {onTestFinished} from 'vitest';
import type {Visit} from '../../source/table/room/room-view.ts';
import type {Intent} from '../../source/view/pages/page.ts';
import type {ButtonPicture, GuestPicture, TabId} from '../../source/web/pictures/picture.ts';
import {NO_TRAIL, type Request, type Sight} from '../../source/web/protocol.ts';
import {BrowserSession} from '../../source/web/session.ts';
import type {Situation} from './games.ts';
import {roomFor} from './rooms.ts';

export function sightOf({dialog: {screen, step, page}}: GuestPicture): Sight {
	return {screen, step, page};
}

/** Those under the question, and those in its panel. */
export function buttonsIn({dialog: {buttons, panel}}: GuestPicture): ButtonPicture[] {
	const items = panel?.kind === 'trade' ? panel.sides.flatMap(side => side.items) : [];
	return [...buttons, ...items, ...(panel?.kind === 'checklist' ? panel.items : [])];
}

export function buttonIn(picture: GuestPicture, name: string | RegExp): ButtonPicture | undefined {
	return buttonsIn(picture).find(({label}) => (typeof name === 'string' ? label.startsWith(name) : name.test(label)));
}

/** A guest in a browser, with neither the browser nor the network. */
export class SessionGuest {
	readonly session: BrowserSession;

	constructor(visit: Visit, trail = NO_TRAIL) {
		const onFailure = (error: unknown) => {
			throw error;
		};

		this.session = new BrowserSession(visit, trail, {onChange() {}, onFailure});
		onTestFinished(() => this.session.close());
	}

	get picture(): GuestPicture {
		return JSON.parse(JSON.stringify(this.session.picture()));
	}

	get dialog() {
		return this.picture.dialog;
	}

	get labels(): string[] {
		return this.dialog.buttons.map(({label}) => label);
	}

	send(request: Request): this {
		this.session.take(request);
		this.session.picture();
		return this;
	}

	take(intent: Intent, seen = sightOf(this.picture)): this {
		return this.send({kind: 'intent', intent, seen});
	}

	/** Each is the start of a button's label. */
	choose(...names: string[]): this {
		for (const name of names) {
			const button = buttonIn(this.picture, name);
			if (!button) throw new Error(`No ${name} among ${this.labels.join()}`);
			this.take({kind: 'choose', id: button.id});
		}

		return this;
	}

	set(id: string, value: string | number): this {
		return this.take({kind: 'set', id, value});
	}

	back(): this {
		return this.take({kind: 'back'});
	}

	press(key: string, seen = sightOf(this.picture)): this {
		return this.send({kind: 'key', key, seen});
	}

	open(tab: TabId): this {
		return this.send({kind: 'tab', tab});
	}
}

const HOLDINGS = {owner: {1: 1, 3: 1, 5: 1, 37: 2, 39: 2}};

/** A game that has begun between three such guests. Unless told otherwise, Ann and Bo own a set each, and Cy nothing. */
export function gameInBrowsers(setup: Parameters<typeof roomFor>[0] = {}, situation: Situation = HOLDINGS) {
	const table = roomFor(setup);
	const visits = ['Ann', 'Bo', 'Cy'].map(name => table.guest(name));
	table.steward.start();
	const match = table.room.match!;
	for (const [key, values] of Object.entries(situation)) Object.assign(match.state[key], values);
	const [ann, bo, cy] = visits.map(visit => new SessionGuest(visit));
	return {...table, match, visits, ann, bo, cy};
}
