import {capitalize} from '../../../base/words.ts';
import {isAtStake} from '../../../table/match/contest.ts';
import {refuseUndo, type UndoOrRedo} from '../../../table/match/record.ts';
import {keyOnly, type LiveChoice, type LivePage} from '../../pages/stack.ts';
import {CHAT_KEY} from '../../room/chat.ts';
import {explainCommandRefusal, UNDO_IS_OFF} from '../../sentences/refusals.ts';
import {backChoice, confirm, withAid, withSteadyCursor, type GameContext, type GamePage} from '../context.ts';
import {adviceChoice, askAdvice, chancesChoice, playOutChoice} from './advice.ts';
import {stopPage, undo, withdrawChoice} from './agreeing.ts';
import {helpPage} from './help.ts';
import {leavingChoice} from './leaving.ts';
import {businessChoice} from './out-of-turn.ts';
import {accountPage, deedsChoice, logPage, ownersChoice, recapPage} from './reading.ts';
import {seatsChoice, settingsPage, speedChoice, viewChoices} from './settings.ts';

type Commands = (context: GameContext) => LiveChoice[];

/** Leaving needs no question, unless it would lose moves that could not be saved. */
export function leaveSafely({save, show}: GameContext, leave: () => void): void {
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

export function quitChoice(context: GameContext): LiveChoice {
	const {quit, quitsTo} = context;
	return {id: 'quit', label: quitsTo ? `Back to the ${quitsTo}` : 'Quit', run: () => leaveSafely(context, quit)};
}

/** It answers even where there is no undo, to say so. */
function undoChoice(context: GameContext, direction: UndoOrRedo): LiveChoice[] {
	const {scene, viewpoint, sitting, say} = context;
	const choice = {id: direction, key: direction[0], label: capitalize(direction)};
	if (viewpoint.may(direction)) {
		const refusal = refuseUndo(scene, direction);
		const whyNot = refusal && explainCommandRefusal(scene, {kind: direction}, refusal);
		return [
			{
				...choice,
				whyNot,
				run: () => (refusal ? undo(context, direction) : withAid(context, 'undo', now => undo(now, direction))),
			},
		];
	}

	const whyNot = sitting?.visit.view().options.undo ? 'Only those still playing can ask for that.' : UNDO_IS_OFF;
	return sitting ? [{...choice, whyNot, run: () => say(whyNot)}] : [];
}

export function undoChoices(context: GameContext, direction: UndoOrRedo): LiveChoice[] {
	return context.scene.board.rules.undo && context.viewpoint.may(direction) ? undoChoice(context, direction) : [];
}

export function roomChoices({sitting}: GameContext): LiveChoice[] {
	if (!sitting) return [];
	return [
		{id: 'chat', key: CHAT_KEY, label: 'Chat', run: () => sitting.openSheet('chat')},
		{id: 'table', key: 'tab', label: 'Table', run: () => sitting.openSheet('table')},
	];
}

function pausedPage(context: GameContext): LivePage {
	const goOn = (): void => {
		context.closeAll();
		context.send({kind: 'pace', settings: {isPaused: false}});
	};

	const question = {title: 'Paused', facts: ['The clock has stopped.']};
	return {question, choices: [{id: 'goOn', label: 'Go on', run: goOn}], back: goOn};
}

/** Without a time limit, only bots need pausing, and their own page has that. */
function clockChoice({scene, viewpoint, send, show}: GameContext): LiveChoice[] {
	if (!scene.clock?.seconds || scene.state.prompt.kind === 'over' || !viewpoint.may('pace')) return [];
	const isPaused = !scene.clock.isPaused;
	const run = (): void => {
		send({kind: 'pace', settings: {isPaused}});
		if (isPaused) show(pausedPage);
	};

	return [{id: 'clock', label: isPaused ? 'Pause the clock' : 'Start the clock', run}];
}

/** The pages that only show something. */
function lookingCommands(context: GameContext): LiveChoice[] {
	const {scene, show} = context;
	const {ownPlayers, state} = scene;
	const reader = ownPlayers.includes(state.prompt.player) ? state.prompt.player : (ownPlayers.at(0) ?? 1);
	return [
		ownersChoice(context),
		{...deedsChoice(context), detail: context.isBrowser ? undefined : '←→'},
		{id: 'account', label: 'Accounts', run: () => show(accountPage(reader))},
		{id: 'log', key: 'l', label: 'Log', run: () => show(logPage(scene))},
		{id: 'chart', key: 'c', label: 'Chart and recap', run: () => show(recapPage(scene))},
	];
}

/** The shortcuts that change nothing in the game. */
export function lookingKeys(context: GameContext): LiveChoice[] {
	const choices = [
		...lookingCommands(context),
		chancesChoice(context),
		...speedChoice(context),
		...viewChoices(context),
	];
	return keyOnly(choices.filter(({key}) => key));
}

function endingCommands(context: GameContext): LiveChoice[] {
	const {scene, viewpoint, sitting, open, show, leave} = context;
	// At a hosted table, its question must stay while the others move.
	const stop = {
		id: 'stop',
		key: 'e',
		label: 'End the game',
		about: `${sitting ? 'If everyone agrees, it' : 'It'} ends now, and the highest net worth wins.`,
		run: () => (sitting ? show : open)(stopPage),
	};
	const start = {
		id: 'start',
		label: 'Start screen',
		about: 'The game is saved, and you can continue it later.',
		run: () => leaveSafely(context, () => leave('start')),
	};
	return [
		...playOutChoice(context).map(choice => ({...choice, about: 'The expert plays for you, at once and to the end.'})),
		...(scene.state.prompt.kind !== 'over' && viewpoint.may('stop') ? [stop] : []),
		...leavingChoice(context),
		...(sitting ? [] : [start]),
	];
}

/** The commands, of which `grouped` may put several behind one entry. */
function commands(context: GameContext, grouped: (title: string, members: Commands) => LiveChoice[]): LiveChoice[] {
	const {scene, viewpoint, sitting, show} = context;
	const quit = quitChoice(context);
	return [
		...(sitting ? withdrawChoice(context, sitting) : []),
		...roomChoices(context),
		...businessChoice(context),
		...clockChoice(context),
		// What a hosted table does not allow is left out, since nobody can turn it on.
		...((viewpoint.allowsAdvice || !sitting) && scene.state.prompt.kind !== 'over'
			? [adviceChoice(context), chancesChoice(context)]
			: []),
		...undoChoices(context, 'undo'),
		// There is seldom anything to redo.
		...undoChoices(context, 'redo').filter(({whyNot}) => !whyNot),
		...grouped('Look up', lookingCommands),
		{id: 'settings', label: 'Settings…', run: () => show(settingsPage)},
		{id: 'help', key: '?', label: 'Help', run: () => show(helpPage(context.isBrowser ? 1 : 0))},
		...grouped('End or leave', endingCommands),
		{
			...quit,
			key: 'q',
			label: sitting ? `${sitting.reopen ? 'Close' : 'Leave'} the table` : quit.label,
			about: context.isBrowser ? 'For now. Your seat is kept.' : undefined,
		},
	];
}

/** What can be done by a key at any prompt. The game menu has the same for those who use only the arrows. */
export function commandKeys(context: GameContext): LiveChoice[] {
	const whyNot = 'A hosted game cannot be played out.';
	return keyOnly([
		...commands(context, (_, members) => members(context)).filter(({key}) => key),
		...lookingKeys(context),
		...seatsChoice(context),
		...undoChoice(context, 'undo'),
		...undoChoice(context, 'redo'),
		...(context.sitting ? [{id: 'playOut', key: 'f', label: 'Play out', whyNot, run: () => context.say(whyNot)}] : []),
	]);
}

function menuPage(context: GameContext, title: string, choices: readonly LiveChoice[]): LivePage {
	return {question: {title, facts: []}, choices, shortcuts: commandKeys(context)};
}

export function gameMenuPage(context: GameContext): LivePage {
	const entries = commands(context, (title, members) => {
		const page: GamePage = now => menuPage(now, title, [...members(now), backChoice(now)]);
		const listed = members(context);
		return listed.length > 1 ? [{id: title, label: `${title}…`, run: () => context.show(page)}] : listed;
	});
	return menuPage(context, isAtStake(context.viewpoint.contest) ? 'Game menu (rated)' : 'Game menu', [
		backChoice(context, 'Back to the game'),
		...entries,
	]);
}

/** The page with the shortcuts that every page has. Of two with one id, the first counts. */
export function withStandingKeys(unsteady: GamePage): GamePage {
	const make = withSteadyCursor(unsteady);
	return (context, cursor) => {
		const page = make(context, cursor);
		const {panel, shortcuts = []} = page;
		// Asking for advice leaves the page open, and a panel may hide the log.
		const advice = {...adviceChoice(context), run: () => askAdvice(context, panel ? context.advise : context.say)};
		const own = shortcuts.find(({id}) => id === advice.id);
		const all = [
			...keyOnly(panel ? [{...advice, run: () => [own?.run(), advice.run()]}] : []),
			...shortcuts,
			...keyOnly([
				advice,
				{...quitChoice(context), key: 'q'},
				{id: 'skipAnimation', label: 'Skip ahead', run: context.skipAnimation},
			]),
		];
		return {...page, shortcuts: all.filter(({id}, index) => all.findIndex(other => other.id === id) === index)};
	};
}
