import {SPEEDS} from '../../../../table/match/pace.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {keysOf, withKeyShown, type Choice, type Controls, type Page} from '../page.ts';
import {seatsChoice} from './seats.ts';

export function speedChoice({scene, viewpoint, setSpeed}: Controls): Choice[] {
	const {speed} = scene.pace;
	const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
	return viewpoint.may('pace') ? [{id: 'speed', key: 's', label: `Speed: ${speed}`, run: () => setSpeed(next)}] : [];
}

/** The ways of seeing the board, each of which has a key. */
export function viewChoices({
	layout,
	preferences,
	prefer,
	showsRent,
	toggleRents,
	showsOdds,
	toggleOdds,
}: Controls): Choice[] {
	const view = preferences.boardView ?? 'ring';
	const switchView = (): void => prefer({boardView: view === 'ring' ? 'grid' : 'ring'});
	return [
		...(layout.hasTwoViews ? [{id: 'view', key: 'v', label: `Board: ${view}`, run: switchView}] : []),
		{id: 'rents', key: 'p', label: `Cells: ${showsRent ? 'rents' : 'prices'}`, run: toggleRents},
		{id: 'odds', key: 'o', label: `Landing odds: ${showsOdds ? 'on' : 'off'}`, run: toggleOdds},
	];
}

export function settingsPage(controls: Controls): Page {
	const {preferences, prefer, back} = controls;
	const {alwaysEndsTurns = false, mouse = true} = preferences;
	const keyed = [...speedChoice(controls), ...seatsChoice(controls), ...viewChoices(controls)];
	const ending = `End turn: ${alwaysEndsTurns ? 'always' : 'if useful'}`;
	return {
		question: {title: 'Settings', facts: []},
		choices: [
			...keyed.map(withKeyShown),
			{id: 'ending', label: ending, run: () => prefer({alwaysEndsTurns: !alwaysEndsTurns})},
			{id: 'mouse', label: `Mouse: ${mouse ? 'on' : 'off'}`, run: () => prefer({mouse: !mouse})},
			...(controls.extension?.moreSettings ?? []),
			{id: 'back', label: 'Done', run: back},
		],
		keys: keysOf(keyed),
		hints: [CHOOSE, ['Enter', 'change'], BACK],
	};
}
