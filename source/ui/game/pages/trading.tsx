import {NOTHING, playersLeft, propertiesOf, type Trade} from '../../../engine/index.ts';
import {besidePanel} from '../../../layout/arrange.ts';
import {offerLines} from '../../../layout/trade.ts';
import {isPerson} from '../../../match/seat.ts';
import {writeShift} from '../../../text/bots/chances.ts';
import {nameOf} from '../../../text/game/table.ts';
import {count} from '../../../text/words.ts';
import {Dialog} from '../../parts/dialog.tsx';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import type {Draft} from '../carry-over.ts';
import type {Choice, Controls, Page, PageMaker} from '../page.ts';
import {holdingsChoice} from './info-pages.tsx';
import {TradeEditor} from './trade-editor.tsx';

export function editorPage(initial: Trade, draft?: Draft<Trade>): PageMaker {
	return controls => ({
		overlay: <TradeEditor controls={controls} initial={initial} draft={draft} />,
		// The editor has its own use for Escape.
		keys: {escape() {}},
		hints: [
			CHOOSE,
			['←→', 'side'],
			['Enter', 'tick'],
			['0-9', 'cash'],
			['o', draft?.isDue === false ? 'keep' : 'offer'],
			BACK,
		],
	});
}

/** `begin` is given an empty trade with whoever is chosen. */
export function partnersPage(
	{scene, send, open, back}: Controls,
	begin = (trade: Trade): void => open(editorPage(trade)),
): Page {
	const {player} = scene.state.prompt;
	const partners = playersLeft(scene.state).filter(other => other !== player);
	const isMuted = scene.seats[player - 1].mutesBots ?? false;
	const mute = {
		id: 'mute',
		label: "Bots' offers",
		detail: isMuted ? 'muted' : 'on',
		run: () => send({kind: 'mute', player, mutesBots: !isMuted}),
	};
	const choices = partners.map((to): Choice => ({
		id: `${to}`,
		label: nameOf(scene, to),
		detail: count(propertiesOf(scene.state, to).length, 'deed'),
		run: () => begin({from: player, to, give: NOTHING, get: NOTHING}),
	}));
	return {
		question: {title: 'Trade with whom?', facts: []},
		choices: [...choices, ...(!scene.seats.every(isPerson) ? [mute] : []), {id: 'back', label: 'Back', run: back}],
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}

/** An offer to a person. The cursor starts on declining, so that no stray key gives anything away. */
export function offerPage(controls: Controls, trade: Trade): Omit<Page, 'hints'> {
	const {scene, layout, adviser, act, send, open} = controls;
	const {from, to, give, get} = trade;
	// The receiver's side is on the left, as it will be if they counter.
	const reply = {from: to, to: from, give: get, get: give};
	const title = `${nameOf(scene, from)} offers a trade`;
	const shifts = adviser?.tradeShifts(scene.state, trade)?.toReversed() ?? [];
	const declineAndMute = (): void => {
		send({kind: 'mute', player: to, mutesBots: true});
		act({kind: 'pass'});
	};

	return {
		question: {title, facts: shifts.map(shift => `${nameOf(scene, shift.player)}'s chance ${writeShift(shift)}`)},
		choices: [
			{id: 'pass', label: 'Decline', run: () => act({kind: 'pass'})},
			{id: 'accept', label: 'Accept', isDeliberate: true, run: () => act({kind: 'accept'})},
			{id: 'counter', label: 'Counter…', run: () => open(editorPage(reply))},
			...(!isPerson(scene.seats[from - 1]) ? [{id: 'mute', label: 'Decline, mute bots', run: declineAndMute}] : []),
			holdingsChoice(controls, to),
		],
		overlay: (
			<Dialog
				key={scene.cursor}
				title={title}
				within={besidePanel(layout)}
				widest={70}
				content={width => offerLines(scene, reply, width)}
			/>
		),
	};
}
