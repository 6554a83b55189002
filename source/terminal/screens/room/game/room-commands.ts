import {CHAT_KEY} from '../../../../view/room/chat.ts';
import {UNDO_IS_OFF} from '../../../../view/sentences/commands.ts';
import type {Terminal} from '../../../device/context.ts';
import type {Choice, Controls} from '../../game/page.ts';
import {commands} from '../../game/pages/game-menu.ts';
import type {Hint} from '../../parts/hints.ts';
import {askToStopPage, withdrawChoice} from './agreeing.ts';
import type {Sitting} from './sitting.ts';

export function roomChoices({openSheet}: Sitting): Choice[] {
	return [
		{id: 'chat', key: CHAT_KEY, label: 'Chat', run: () => openSheet('chat')},
		{id: 'table', key: 'tab', label: 'Table', run: () => openSheet('table')},
	];
}

/** The game menu of a hosted game. What the table does not allow is left out, since nobody can turn it on. */
export function hostedCommands(usual: readonly Choice[], controls: Controls, sitting: Sitting): Choice[] {
	const hidden = ['start', ...(controls.viewpoint.allowsAdvice ? [] : ['advice', 'chances'])];
	const changes: Record<string, Partial<Choice>> = {
		// Its question must stay while the others move.
		stop: {run: () => controls.show(askToStopPage(sitting))},
		quit: {label: sitting.reopen ? 'Close the table' : 'Leave the table'},
	};
	return [
		...withdrawChoice(controls, sitting),
		...roomChoices(sitting),
		...usual.filter(({id}) => !hidden.includes(id)).map(choice => ({...choice, ...changes[choice.id]})),
	];
}

/** The keys of a game at one keyboard that this table does not allow. No menu has them, but each says why not. */
export function forbiddenKeys({viewpoint, say}: Controls, {visit}: Sitting): Record<string, () => void> {
	const undo = (): void => say(visit.view().options.undo ? 'Only those still playing can ask for that.' : UNDO_IS_OFF);
	return {...(!viewpoint.may('undo') && {u: undo, r: undo}), f: () => say('A hosted game cannot be played out.')};
}

const ROOM_KEYS: readonly Hint[] = [
	[CHAT_KEY, 'Chat, and read what has been said'],
	['Tab', 'See who is here, the links, and muting'],
];

/** The help's keys, with only those that this screen has. */
export function hostedHelpKeys(usual: readonly Hint[], controls: Controls, {reopen}: Sitting): Hint[] {
	const offered = commands(controls).map(({key}) => key);
	const runsPace = controls.viewpoint.may('pace');
	const isMissing = (keys: string): boolean =>
		['h', '%', 'f', 'b', 'u r', 'e'].includes(keys)
			? !offered.includes(keys[0])
			: ['Space n', 's'].includes(keys) && !runsPace;
	const changes: Record<string, Hint[]> = {
		'm t': [['m t', 'Manage your estate or trade, or plan to']],
		'Space n': [['Space', 'Pause the bots']],
		'u r': [['u r', 'Ask everyone to undo or redo']],
		e: [['e', 'Ask everyone to end the game']],
		q: [['q', reopen ? 'Close the table. The game is saved' : 'Leave the table. Your seat is kept']],
	};
	const kept = usual.flatMap(hint => (isMissing(hint[0]) ? [] : (changes[hint[0]] ?? [hint])));
	return kept.flatMap(hint => (hint[0] === 'Esc' ? [hint, ...ROOM_KEYS] : [hint]));
}

/** For a guest, whose own settings for colour and characters never reach the host. */
export function displayChoices({colors, isAscii, setDisplay}: Terminal): Choice[] {
	const [now, next] =
		colors === 256 ? (['on', 16] as const) : colors > 0 ? (['16', 0] as const) : (['off', 256] as const);
	return [
		{id: 'colors', label: `Colour: ${now}`, run: () => setDisplay({colors: next})},
		{id: 'ascii', label: `ASCII only: ${isAscii ? 'on' : 'off'}`, run: () => setDisplay({isAscii: !isAscii})},
	];
}
