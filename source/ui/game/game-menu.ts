import {leaders} from '../../engine/index.ts';
import {SPEEDS} from '../../match/lobby.ts';
import {announceWinners} from '../../text/events.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {confirm} from './confirm.ts';
import {helpView} from './help.tsx';
import type {Choice, Controls, Page, View} from './page.ts';
import {logView} from './papers.tsx';

function confirmStop({match}: Controls): View {
	const outcome = announceWinners(match, {ending: 'agreed', measure: 'netWorth', winners: leaders(match, 'netWorth')});
	return confirm({
		question: {title: 'Does everyone agree to stop?', facts: [`${outcome} on net worth.`]},
		no: 'Play on',
		yes: 'End the game',
		run: ({act}) => act({kind: 'stop'}),
	});
}

const confirmQuit = confirm({
	question: {title: 'Quit?', facts: ['This game will be lost.']},
	no: 'Play on',
	yes: 'Quit',
	run: ({quit}) => quit(),
});

/** What can be done at any prompt. Each has its key for an id, and a place in the game menu for those who use only the arrows. */
function commands(controls: Controls): Choice[] {
	const {match, director, open, quit} = controls;
	const nextSpeed = SPEEDS[(SPEEDS.indexOf(director.speed) + 1) % SPEEDS.length];
	return [
		{id: '?', label: 'Help', run: () => open(helpView)},
		{id: 'l', label: 'Log', run: () => open(logView)},
		{id: 'o', label: 'Landing odds', run: controls.toggleOdds},
		{id: 's', label: `Speed: ${director.speed}`, run: () => director.setSpeed(nextSpeed)},
		...(match.isOver ? [] : [{id: 'e', label: 'End the game', run: () => open(confirmStop(controls))}]),
		{id: 'q', label: 'Quit', run: () => (match.isOver ? quit() : open(confirmQuit))},
	];
}

export function commandKeys(controls: Controls): Record<string, () => void> {
	return Object.fromEntries(commands(controls).map(({id, run}) => [id, run]));
}

export function gameMenuView(controls: Controls): Page {
	return {
		question: {title: 'Game menu', facts: []},
		choices: [
			{id: 'back', label: 'Back to the game', run: controls.back},
			...commands(controls).map(command => ({...command, detail: command.id})),
		],
		keys: commandKeys(controls),
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}
