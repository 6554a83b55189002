import {count} from '../../../../base/words.ts';
import {NOTHING, playersLeft, propertiesOf, type Trade} from '../../../../game/engine/index.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import {writeShift} from '../../../../view/sentences/bots/chances.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {besidePanel} from '../../../layout/arrange.ts';
import type {Rect} from '../../../layout/geometry.ts';
import {offerLines} from '../../../layout/trade.ts';
import {Dialog, DIALOG_MARGINS} from '../../parts/dialog.tsx';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {discardable, type Draft} from '../carry-over.ts';
import type {Choice, Controls, Page, PageMaker} from '../page.ts';
import {holdingsChoice} from './info-pages.tsx';
import {TradeEditor} from './trade-editor.tsx';

export function editorPage(initial: Trade, draft: Draft<Trade>): PageMaker {
	return controls => ({
		overlay: <TradeEditor controls={controls} initial={initial} draft={draft} />,
		// The editor has its own use for Escape.
		keys: {escape() {}},
		hints: [CHOOSE, ['←→', 'side'], ['Enter', 'tick'], ['0-9', 'cash'], ['o', draft.isDue ? 'offer' : 'keep'], BACK],
	});
}

/** A half-made trade is found again by the terms that it began with: none with a partner, or an offer to counter. */
function keyFor(beginning: Trade): string {
	return JSON.stringify(beginning);
}

function keptNote({keptTrades}: Controls, beginning: Trade): string | undefined {
	return keptTrades.has(keyFor(beginning)) ? 'kept' : undefined;
}

/** The editor, which opens as it was left until the trade is offered, or discarded with x. */
function keepingEditorPage(beginning: Trade): PageMaker {
	const key = keyFor(beginning);
	return controls => {
		const {keptTrades} = controls;
		const keep = (trade: Trade): void => {
			if (keyFor(trade) === key) keptTrades.delete(key);
			else keptTrades.set(key, trade);
		};

		const make = editorPage(keptTrades.get(key) ?? beginning, {isDue: true, keep});
		const page = discardable(make, controls, () => keptTrades.delete(key));
		// Hints are short of room, and a fresh trade has nothing to discard.
		return keptTrades.has(key) ? page : {...page, hints: make(controls).hints};
	};
}

/** `begin` is given an empty trade with whoever is chosen. */
export function partnersPage(controls: Controls, begin?: (trade: Trade) => void): Page {
	const {scene, send, open, back} = controls;
	const {player} = scene.state.prompt;
	const partners = playersLeft(scene.state).filter(other => other !== player);
	const isMuted = scene.seats[player - 1].mutesBots ?? false;
	const mute = {
		id: 'mute',
		label: "Bots' offers",
		detail: isMuted ? 'muted' : 'on',
		run: () => send({kind: 'mute', player, mutesBots: !isMuted}),
	};
	const choices = partners.map((to): Choice => {
		const trade = {from: player, to, give: NOTHING, get: NOTHING};
		const deeds = count(propertiesOf(scene.state, to).length, 'deed');
		return {
			id: `${to}`,
			label: nameOf(scene, to),
			detail: begin ? deeds : (keptNote(controls, trade) ?? deeds),
			run: () => (begin ? begin(trade) : open(keepingEditorPage(trade))),
		};
	});
	return {
		question: {title: 'Trade with whom?', facts: []},
		choices: [...choices, ...(!scene.seats.every(isPerson) ? [mute] : []), {id: 'back', label: 'Back', run: back}],
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}

const WIDEST_OFFER = 70;

/** Beside the menu, and over the board's cells too if the terms and the warnings need that much. */
function roomForOffer({scene, layout}: Controls, trade: Trade): Rect {
	const usual = besidePanel(layout);
	const width = Math.min(WIDEST_OFFER, usual.width) - DIALOG_MARGINS;
	if (offerLines(scene, trade, {width, height: layout.whole.height}).length <= usual.height - 2) return usual;
	const {whole, hints} = layout;
	return {...whole, width: usual.x + usual.width - whole.x, height: hints.y - whole.y};
}

/** An offer to a person. The cursor starts on declining, so that no stray key gives anything away. */
export function offerPage(controls: Controls, trade: Trade): Omit<Page, 'hints'> {
	const {scene, adviser, act, send, open} = controls;
	const {from, to, give, get} = trade;
	// The receiver's side is on the left, as it will be if they counter.
	const reply = {from: to, to: from, give: get, get: give};
	const title = `${nameOf(scene, from)} offers a trade`;
	const shifts = adviser?.tradeShifts(scene.state, trade)?.toReversed() ?? [];
	const within = roomForOffer(controls, reply);
	const declineAndMute = (): void => {
		send({kind: 'mute', player: to, mutesBots: true});
		act({kind: 'pass', player: scene.state.prompt.player});
	};

	return {
		question: {title, facts: shifts.map(shift => `${nameOf(scene, shift.player)}'s chance ${writeShift(shift)}`)},
		choices: [
			{id: 'pass', label: 'Decline', run: () => act({kind: 'pass', player: scene.state.prompt.player})},
			{
				id: 'accept',
				label: 'Accept',
				isDeliberate: true,
				run: () => act({kind: 'accept', player: scene.state.prompt.player}),
			},
			{id: 'counter', label: 'Counter…', detail: keptNote(controls, reply), run: () => open(keepingEditorPage(reply))},
			...(!isPerson(scene.seats[from - 1]) ? [{id: 'mute', label: 'Decline, mute bots', run: declineAndMute}] : []),
			holdingsChoice(controls, to),
		],
		overlay: (
			<Dialog
				key={scene.cursor}
				title={title}
				within={within}
				widest={WIDEST_OFFER}
				content={width => offerLines(scene, reply, {width, height: within.height - 2})}
			/>
		),
	};
}
