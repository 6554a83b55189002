import {capitalize} from '../../../../base/words.ts';
import {leaders} from '../../../../game/engine/index.ts';
import {refuseUndo, type UndoOrRedo} from '../../../../table/match/record.ts';
import {explainCommandRefusal} from '../../../../view/sentences/commands.ts';
import {announceWinners} from '../../../../view/sentences/events.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {keysOf, withKeyShown, type Choice, type Controls, type Page, type PageMaker} from '../page.ts';
import {adviceChoice, chancesChoice, playOutChoice} from './advice.ts';
import {confirm} from './confirm.ts';
import {helpPage} from './help.tsx';
import {accountPage, deedsPage, logPage, ownersChoice} from './info-pages.tsx';
import {recapPage} from './recap.tsx';
import {resignChoice} from './resigning.ts';
import {seatsChoice} from './seats.ts';
import {settingsPage, speedChoice, viewChoices} from './settings.ts';

/** Who would win if the game were stopped now. */
export function describeStopping({scene}: Controls): string {
	return `${announceWinners(scene, {ending: 'agreed', measure: 'netWorth', winners: leaders(scene, 'netWorth')})} on net worth.`;
}

function confirmStop(controls: Controls): PageMaker {
	return confirm({
		question: {title: 'Does everyone agree to stop?', facts: [describeStopping(controls)]},
		no: 'Play on',
		yes: 'End the game',
		run: ({act}) => act({kind: 'stop'}),
	});
}

/** Leaving needs no question, unless it would lose moves that could not be saved. */
export function leaveSafely({save, show}: Controls, leave: () => void): void {
	save?.secure();
	if (save?.error === undefined) return leave();
	show(
		confirm({
			question: {title: 'Leave without saving?', facts: [`${capitalize(save.error)}.`]},
			no: 'Play on',
			yes: 'Leave',
			run: leave,
		}),
	);
}

function undoChoice({scene, viewpoint, undo}: Controls, direction: UndoOrRedo): Choice[] {
	if (!scene.board.rules.undo || !viewpoint.may(direction)) return [];
	const refusal = refuseUndo(scene, direction);
	const whyNot = refusal && explainCommandRefusal(scene, {kind: direction}, refusal);
	const key = direction === 'undo' ? 'u' : 'r';
	return [{id: direction, key, label: capitalize(direction), whyNot, run: () => undo(direction)}];
}

/** The pages that only show something. */
function lookingCommands(controls: Controls): Choice[] {
	const {scene, show} = controls;
	const {ownPlayers, state} = scene;
	const reader = ownPlayers.includes(state.prompt.player) ? state.prompt.player : (ownPlayers.at(0) ?? 1);
	return [
		ownersChoice(controls),
		{id: 'deeds', label: 'Property deeds', detail: '←→', run: () => show(deedsPage)},
		{id: 'account', label: 'Accounts', run: () => show(accountPage(reader))},
		{id: 'log', key: 'l', label: 'Log', run: () => show(logPage)},
		{id: 'chart', key: 'c', label: 'Chart and recap', run: () => show(recapPage)},
	];
}

/** The keys that change nothing in the game. */
export function lookingKeys(controls: Controls): Record<string, () => void> {
	return keysOf([
		...lookingCommands(controls),
		chancesChoice(controls),
		...speedChoice(controls),
		...viewChoices(controls),
	]);
}

function usualCommands(controls: Controls): Choice[] {
	const {scene, viewpoint, open, show, quit} = controls;
	const {kind} = scene.state.prompt;
	const start = {id: 'start', label: 'Start screen', run: () => leaveSafely(controls, () => controls.leave('start'))};
	const stop = {id: 'stop', key: 'e', label: 'End the game', run: () => open(confirmStop(controls))};
	return [
		adviceChoice(controls),
		chancesChoice(controls),
		...undoChoice(controls, 'undo'),
		...undoChoice(controls, 'redo'),
		...lookingCommands(controls),
		...seatsChoice(controls),
		{id: 'settings', label: 'Settings…', run: () => show(settingsPage)},
		{id: 'help', key: '?', label: 'Help', run: () => show(helpPage)},
		...playOutChoice(controls),
		...(kind !== 'over' && viewpoint.may('stop') ? [stop] : []),
		...resignChoice(controls),
		start,
		{id: 'quit', key: 'q', label: controls.quitLabel, run: () => leaveSafely(controls, quit)},
	];
}

/** What can be done at any prompt: by a key, or from the game menu for those who use only the arrows. */
export function commands(controls: Controls): Choice[] {
	const usual = usualCommands(controls);
	return controls.extension?.commands(usual, controls) ?? usual;
}

/** For whoever may ask for them, undo and redo answer even where the rules have none, to say so. */
export function commandKeys(controls: Controls): Record<string, () => void> {
	return {
		...(controls.viewpoint.may('undo') && {u: () => controls.undo('undo'), r: () => controls.undo('redo')}),
		...lookingKeys(controls),
		...keysOf(commands(controls)),
	};
}

/** Commands that share one entry of the game menu. */
type Group = {readonly title: string; readonly ids: readonly string[]};

const GROUPS: readonly Group[] = [
	{title: 'Look up', ids: ['owners', 'deeds', 'account', 'log', 'chart']},
	{title: 'End or leave', ids: ['playOut', 'stop', 'resign', 'start']},
];

function menuPage(controls: Controls, title: string, choices: readonly Choice[]): Page {
	return {
		question: {title, facts: []},
		choices: choices.map(withKeyShown),
		keys: commandKeys(controls),
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}

function groupPage({title, ids}: Group): PageMaker {
	return controls =>
		menuPage(controls, title, [
			...commands(controls).filter(({id}) => ids.includes(id)),
			{id: 'back', label: 'Back', run: controls.back},
		]);
}

export function gameMenuPage(controls: Controls): Page {
	// The settings have the seats, and there is seldom anything to redo.
	const listed = commands(controls).filter(({id, whyNot}) => id !== 'seats' && !(id === 'redo' && whyNot));
	const entries = listed.flatMap((command): Choice[] => {
		const group = GROUPS.find(({ids}) => ids.includes(command.id));
		const members = listed.filter(({id}) => group?.ids.includes(id));
		if (!group || members.length === 1) return [command];
		const entry = {id: group.title, label: `${group.title}…`, run: () => controls.show(groupPage(group))};
		return command === members[0] ? [entry] : [];
	});
	return menuPage(controls, 'Game menu', [{id: 'back', label: 'Back to the game', run: controls.back}, ...entries]);
}
