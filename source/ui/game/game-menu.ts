import {leaders} from '../../engine/index.ts';
import {adviceFor} from '../../match/counsel.ts';
import {SPEEDS} from '../../match/lobby.ts';
import type {Direction} from '../../match/match.ts';
import {announceWinners} from '../../text/events.ts';
import {capitalize} from '../../text/words.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {seatsView} from './bots.ts';
import {confirm} from './confirm.ts';
import {helpView} from './help.tsx';
import type {Choice, Controls, Page, View} from './page.ts';
import {logView} from './papers.tsx';
import {recapView} from './recap.tsx';

function confirmStop({match}: Controls): View {
	const outcome = announceWinners(match, {ending: 'agreed', measure: 'netWorth', winners: leaders(match, 'netWorth')});
	return confirm({
		question: {title: 'Does everyone agree to stop?', facts: [`${outcome} on net worth.`]},
		no: 'Play on',
		yes: 'End the game',
		run: ({act}) => act({kind: 'stop'}),
	});
}

/** Leaving needs no question, unless it would lose moves that could not be saved. */
export function leaveSafely({match, open}: Controls, leave: () => void): void {
	match.journal?.secure();
	const trouble = match.journal?.trouble;
	if (trouble === undefined) return leave();
	open(
		confirm({
			question: {title: 'Leave without saving?', facts: [`${capitalize(trouble)}.`]},
			no: 'Play on',
			yes: 'Leave',
			run: leave,
		}),
	);
}

export function travelCommand({match, travel}: Controls, direction: Direction): Choice[] {
	const choice = {
		id: direction[0],
		label: capitalize(direction),
		objection: match.refuseTravel(direction),
		run: () => travel(direction),
	};
	return match.board.rules.undo ? [choice] : [];
}

/** The commands that change nothing in the game. Each has its key for an id. */
export function lookingCommands({director, open, toggleOdds, setSpeed}: Controls): Choice[] {
	const nextSpeed = SPEEDS[(SPEEDS.indexOf(director.speed) + 1) % SPEEDS.length];
	return [
		{id: '?', label: 'Help', run: () => open(helpView)},
		{id: 'l', label: 'Log', run: () => open(logView)},
		{id: 'o', label: 'Landing odds', run: toggleOdds},
		{id: 'c', label: 'Chart and recap', run: () => open(recapView)},
		{id: 's', label: `Speed: ${director.speed}`, run: () => setSpeed(nextSpeed)},
	];
}

/** What can be done at any prompt: by a key, or from the game menu for those who use only the arrows. */
export function commands(controls: Controls): Choice[] {
	const {match, open, quit} = controls;
	const advise = (): void => {
		if (!match.isBotsTurn) controls.say(adviceFor(match));
	};

	return [
		{id: 'h', label: 'Advice', run: advise},
		...travelCommand(controls, 'undo'),
		...travelCommand(controls, 'redo'),
		{id: 'b', label: 'People and bots', run: () => open(seatsView)},
		...lookingCommands(controls),
		...(match.isOver ? [] : [{id: 'e', label: 'End the game', run: () => open(confirmStop(controls))}]),
		{id: 'q', label: 'Quit', run: () => leaveSafely(controls, quit)},
	];
}

export function commandKeys(controls: Controls): Record<string, () => void> {
	const travel = {u: () => controls.travel('undo'), r: () => controls.travel('redo')};
	return {...Object.fromEntries(commands(controls).map(({id, run}) => [id, run])), ...travel};
}

export function gameMenuView(controls: Controls): Page {
	const keyed = commands(controls).map((command): Choice => ({...command, detail: command.id}));
	const start = {id: 'start', label: 'Start screen', run: () => leaveSafely(controls, () => controls.leave('start'))};
	return {
		question: {title: 'Game menu', facts: []},
		choices: [{id: 'back', label: 'Back to the game', run: controls.back}, ...keyed.toSpliced(-1, 0, start)],
		keys: commandKeys(controls),
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}
