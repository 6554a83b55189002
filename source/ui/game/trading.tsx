import {NOTHING, playersLeft, propertiesOf, type Trade} from '../../engine/index.ts';
import {offerLines} from '../../layout/trade.ts';
import {nameOf} from '../../text/table.ts';
import {count} from '../../text/words.ts';
import {Dialog} from '../parts/dialog.tsx';
import {BACK, CHOOSE} from '../parts/hints.ts';
import type {Choice, Controls, Page, View} from './page.ts';
import {propertiesView} from './papers.tsx';
import {TradeEditor} from './trade-editor.tsx';

function editorView(initial: Trade): View {
	return controls => ({
		overlay: <TradeEditor controls={controls} initial={initial} />,
		// The editor has its own use for Escape.
		keys: {escape() {}},
		hints: [CHOOSE, ['←→', 'side'], ['Enter', 'tick'], ['0-9', 'cash'], ['o', 'offer'], BACK],
	});
}

export function partnersView({match, director, open, back}: Controls): Page {
	const {player} = match.state.prompt;
	const partners = playersLeft(match.state).filter(other => other !== player);
	const isMuted = match.seats[player - 1].mutesBots ?? false;
	const mute = {
		id: 'mute',
		label: "Bots' offers",
		detail: isMuted ? 'muted' : 'on',
		run: () => director.cut(() => match.muteBots(player, !isMuted)),
	};
	const choices = partners.map((to): Choice => ({
		id: `${to}`,
		label: nameOf(match, to),
		detail: count(propertiesOf(match.state, to).length, 'deed'),
		run: () => open(editorView({from: player, to, give: NOTHING, get: NOTHING})),
	}));
	return {
		question: {title: 'Trade with whom?', facts: []},
		choices: [...choices, ...(match.seats.some(({bot}) => bot) ? [mute] : []), {id: 'back', label: 'Back', run: back}],
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}

/** An offer to a person. The cursor starts on declining, so that no stray key gives anything away. */
export function offerPage({match, layout, act, open}: Controls, trade: Trade): Omit<Page, 'hints'> {
	const {from, to, give, get} = trade;
	// The receiver's side is on the left, as it will be if they counter.
	const reply = {from: to, to: from, give: get, get: give};
	const title = `${nameOf(match, from)} offers a trade`;
	const declineAndMute = (): void => {
		match.muteBots(to, true);
		act({kind: 'pass'});
	};

	return {
		question: {title, facts: []},
		choices: [
			{id: 'pass', label: 'Decline', run: () => act({kind: 'pass'})},
			{id: 'accept', label: 'Accept', run: () => act({kind: 'accept'})},
			{id: 'counter', label: 'Counter…', run: () => open(editorView(reply))},
			...(match.seats[from - 1].bot ? [{id: 'mute', label: 'Decline, mute bots', run: declineAndMute}] : []),
			{id: 'properties', label: 'My properties', run: () => open(propertiesView(to))},
		],
		overlay: (
			<Dialog
				key={match.timeline.cursor}
				title={title}
				within={layout.main}
				widest={70}
				content={width => offerLines(match, reply, width)}
			/>
		),
	};
}
