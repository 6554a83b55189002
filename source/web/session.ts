import {attempt, InputError} from '../base/errors.ts';
import {isBetweenRolls, propertiesOf, sellsBuildings} from '../game/engine/index.ts';
import type {Visit} from '../table/room/room-view.ts';
import type {Scene} from '../view/game/playback.ts';
import {seenIn, type Choice, type Intent, type Page, type Presenter, type View} from '../view/pages/page.ts';
import type {Surroundings} from '../view/room/presenter.ts';
import {describeHoldUp} from '../view/sentences/refusals.ts';
import {explainError} from '../view/sentences/room.ts';
import {pictureOfBoard} from './pictures/board.ts';
import {pictureOfDialog} from './pictures/dialog.ts';
import {pictureOfGame} from './pictures/game.ts';
import type {BoardPicture, GuestPicture, TabId, Trail} from './pictures/picture.ts';
import {type Request, type Sight} from './protocol.ts';
import {Screens, type ScreenListeners} from './screens.ts';
import {TrailKeeper} from './trail.ts';

/** A tab opens what its key opens at a prompt. */
const TAB_KEYS = {deeds: 'w', estate: 'm', trade: 't'} as const;
/** More than any stack has pages. */
const MOST_BACKS = 10;

function tabsFor({board: {rules}, state, you}: Scene): GuestPicture['tabs'] {
	const isPlaying = you !== undefined && state.out[you] === 0 && state.prompt.kind !== 'over';
	const estate = {id: 'estate', label: rules.building === 'sets' ? 'Build' : 'Bank'} as const;
	return [
		{id: 'board', label: 'Board'},
		{id: 'deeds', label: 'Deeds'},
		...(isPlaying && sellsBuildings(rules) ? [estate] : []),
		...(isPlaying && rules.trades ? [{id: 'trade', label: 'Trade'} as const] : []),
		{id: 'menu', label: 'Menu'},
	];
}

function whyNotOpen(scene: Scene, tab: TabId): string {
	const {board, state, you = 0} = scene;
	if (tab === 'estate' && propertiesOf(state, you).length === 0) return 'You own nothing yet.';
	if (board.rules.business === 'ownTurn' && state.mover !== you) return 'That is for your own turn.';
	return isBetweenRolls(state) ? 'That is not open to you now.' : `That has to wait until ${describeHoldUp(scene)}.`;
}

/** A shortcut answers even when it cannot be used, to say why not. */
function choiceWithKey({choices = [], shortcuts = []}: Page, key: string): Choice | undefined {
	return [...choices.filter(({whyNot}) => whyNot === undefined), ...shortcuts].find(choice => choice.key === key);
}

function closeDialogs(presenter: Presenter<View>): void {
	for (let backs = 0; backs < MOST_BACKS && presenter.view().pages.length > 1; backs++)
		void presenter.take({kind: 'back'}, seenIn(presenter.view()));
}

/** All that the host keeps for one browser. It takes the guest's requests, and gives the picture that they should see. */
export class BrowserSession {
	readonly #visit: Visit;
	readonly #screens: Screens;
	#heard = 0;
	#tab: TabId = 'board';
	readonly #trail: TrailKeeper;
	#seenCall: string | undefined;
	#refusedTab: string | undefined;
	#chatProblem: string | undefined;
	#cash: {readonly now: readonly number[]; readonly changes: readonly number[]} = {now: [], changes: []};

	constructor(visit: Visit, trail: Trail, listeners: ScreenListeners) {
		this.#visit = visit;
		this.#screens = new Screens(visit, listeners);
		this.#screens.update();
		this.#trail = new TrailKeeper(visit);
		if (this.#screens.game) this.#trail.resume(this.#screens.game.presenter, trail);
	}

	get board(): BoardPicture {
		return pictureOfBoard(this.#visit.view().board);
	}

	take(request: Request): void {
		this.#heard++;
		this.#refusedTab = undefined;
		this.#visit.touch();
		this.#screens.update();
		if (request.kind === 'intent') this.#answer(request.intent, request.seen);
		else if (request.kind === 'key') this.#press(request.key, request.seen);
		else if (request.kind === 'tab') this.#openTab(request.tab);
		else if (request.kind === 'say') {
			const result = attempt(() => this.#visit.say(request.text));
			this.#chatProblem = result instanceof InputError ? explainError(result) : undefined;
		}
	}

	picture(): GuestPicture {
		const screens = this.#screens;
		screens.update();
		const {top, room, game, replay, review} = screens;
		const {around} = room.presenter.view();
		const shown = (replay ?? game)?.presenter.view();
		const dialog = pictureOfDialog(top.number, top.presenter.view(), shown?.scene, top === replay || top === review);
		const drawn = shown && pictureOfGame(shown, this.#cashChangesIn(shown.scene));
		const playing = game?.presenter.view();
		const call = playing?.pages[0].call;
		if (dialog.isPrompt) this.#tab = 'board';
		if (dialog.isPrompt || call === undefined) this.#seenCall = call;
		return {
			heard: this.#heard,
			dialog: {...dialog, isMenu: (top === game && this.#tab === 'menu' && playing?.pages.length === 2) || undefined},
			game: drawn && this.#refusedTab ? {...drawn, notice: {text: this.#refusedTab}} : drawn,
			call,
			isCallUnseen: call !== this.#seenCall || undefined,
			trail: top === game ? this.#trail.trailAt(game.presenter) : undefined,
			tabs: playing ? tabsFor(playing.scene) : [],
			tab: this.#tab,
			people: playing
				? undefined
				: around.people.map(({label, detail, player = 0}) => ({
						label,
						detail,
						player,
						token: around.tokens[player - 1],
					})),
			chat: this.#chatIn(around),
			chatProblem: this.#chatProblem,
			aside: playing ? around.latestChat?.awaited : around.notice,
		};
	}

	close(): void {
		this.#screens.close();
	}

	#cashChangesIn({state: {cash}}: Scene): readonly number[] {
		const {now, changes} = this.#cash;
		this.#cash = {now: cash, changes: cash.map((amount, at) => amount - (now[at] ?? amount) || (changes[at] ?? 0))};
		return this.#cash.changes;
	}

	#chatIn({chat}: Surroundings): GuestPicture['chat'] {
		const {you} = this.#visit.view();
		const lines = chat.map(
			({id, name, text, player}) => [id, {name, text, player, isOwn: name === you?.name || undefined}] as const,
		);
		return you && Object.fromEntries(lines);
	}

	#answer(intent: Intent, {screen, ...seen}: Sight): void {
		const {top, game} = this.#screens;
		if (screen !== top.number) return;
		if (top === game) this.#trail.take(game.presenter, intent, seen);
		else void top.presenter.take(intent, seen);
	}

	#press(key: string, seen: Sight): void {
		const page = this.#screens.top.presenter.view().pages.at(-1);
		const [keyed, typing] = [key, '1-9'].map(name => page && choiceWithKey(page, name));
		if (keyed) this.#answer({kind: 'choose', id: keyed.id}, seen);
		else if (typing && /^[1-9]$/.test(key)) this.#answer({kind: 'set', id: typing.id, value: key}, seen);
	}

	#openTab(tab: TabId): void {
		const screens = this.#screens;
		const presenter = screens.game?.presenter;
		if (!presenter) return;
		closeDialogs(screens.room.presenter);
		screens.stopLookingBack();
		closeDialogs(presenter);
		this.#tab = tab;
		if (tab === 'board') return;
		const take = (intent: Intent): void => this.#trail.take(presenter, intent, seenIn(presenter.view()));
		take({kind: 'choose', id: 'skipAnimation'});
		if (tab === 'menu') return take({kind: 'back'});
		const {pages, scene} = presenter.view();
		const choice = choiceWithKey(pages[0], TAB_KEYS[tab]);
		if (choice) take({kind: 'choose', id: choice.id});
		else this.#refusedTab = whyNotOpen(scene, tab);
	}
}
