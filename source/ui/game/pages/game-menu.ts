import {leaders} from '../../../engine/index.ts';
import {refuseUndo, type UndoOrRedo} from '../../../match/undo.ts';
import {explainCommandRefusal} from '../../../text/game/commands.ts';
import {announceWinners} from '../../../text/game/events.ts';
import {capitalize} from '../../../text/words.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {keysOf, type Choice, type Controls, type Page, type PageMaker} from '../page.ts';
import {adviceChoice, chancesChoice, playOutChoice} from './advice.ts';
import {confirm} from './confirm.ts';
import {helpPage} from './help.tsx';
import {logPage, ownershipPage} from './info-pages.tsx';
import {recapPage} from './recap.tsx';
import {seatsPage} from './seats.ts';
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

export function undoChoice({scene, viewpoint, undo}: Controls, direction: UndoOrRedo): Choice[] {
	if (!scene.board.rules.undo || !viewpoint.may(direction)) return [];
	const refusal = refuseUndo(scene, direction);
	const whyNot = refusal && explainCommandRefusal(scene, {kind: direction}, refusal);
	const key = direction === 'undo' ? 'u' : 'r';
	return [{id: direction, key, label: capitalize(direction), whyNot, run: () => undo(direction)}];
}

/** The pages that only show something. */
export function lookingCommands({show}: Controls): Choice[] {
	return [
		{id: 'owners', key: 'w', label: 'Who owns what', run: () => show(ownershipPage)},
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
	const seats = {id: 'seats', key: 'b', label: 'People and bots', run: () => show(seatsPage)};
	const start = {id: 'start', label: 'Start screen', run: () => leaveSafely(controls, () => controls.leave('start'))};
	const stop = {id: 'stop', key: 'e', label: 'End the game', run: () => open(confirmStop(controls))};
	return [
		adviceChoice(controls),
		chancesChoice(controls),
		...undoChoice(controls, 'undo'),
		...undoChoice(controls, 'redo'),
		...(viewpoint.may('seat') ? [seats] : []),
		{id: 'help', key: '?', label: 'Help', run: () => show(helpPage)},
		...lookingCommands(controls),
		{id: 'settings', label: 'Settings', run: () => show(settingsPage)},
		...playOutChoice(controls),
		...(kind !== 'over' && viewpoint.may('stop') ? [stop] : []),
		start,
		{id: 'quit', key: 'q', label: 'Quit', run: () => leaveSafely(controls, quit)},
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

export function gameMenuPage(controls: Controls): Page {
	const keyed = commands(controls).map((command): Choice => ({...command, detail: command.key}));
	return {
		question: {title: 'Game menu', facts: []},
		choices: [{id: 'back', label: 'Back to the game', run: controls.back}, ...keyed],
		keys: commandKeys(controls),
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	};
}
