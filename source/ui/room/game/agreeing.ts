import type {Motion, Proposal, RoomView} from '../../../room/room-view.ts';
import {attempt, InputError} from '../../../text/input-error.ts';
import {describeMotion} from '../../../text/room.ts';
import {list} from '../../../text/words.ts';
import type {Choice, Controls, Page, PageMaker} from '../../game/page.ts';
import {confirm} from '../../game/pages/confirm.ts';
import {describeStopping} from '../../game/pages/game-menu.ts';
import {namesOf, type Sitting} from './sitting.ts';

/** What the room refuses is said under the log. */
function tryTo({closeAll, say}: Controls, work: () => void): void {
	closeAll();
	const result = attempt(work);
	if (result instanceof InputError) say(result.message);
}

/** Asking for something and agreeing to it are the same act. */
export function consent(controls: Controls, {visit}: Sitting, motion: Motion): void {
	tryTo(controls, () => {
		if (motion === 'rematch') visit.askForRematch();
		else if (motion === 'stop') controls.send({kind: 'stop'});
		else controls.undo(motion);
	});
}

export function askToStopPage(sitting: Sitting): PageMaker {
	return controls =>
		confirm({
			question: {title: 'Ask everyone to stop?', facts: [describeStopping(controls)]},
			no: 'Play on',
			yes: 'End the game',
			run: () => consent(controls, sitting, 'stop'),
		})(controls);
}

/** For someone whose answer is awaited. The cursor starts on refusing, and a click only selects agreeing. */
export function proposalPage(controls: Controls, sitting: Sitting, {motion, asker}: Proposal): Omit<Page, 'hints'> {
	const [name = 'Someone'] = namesOf(sitting.visit.view(), [asker]);
	const title = `${name} asks to ${describeMotion(motion)}`;
	return {
		call: title,
		question: {title, facts: [motion === 'stop' ? describeStopping(controls) : 'That needs everyone.']},
		choices: [
			{
				id: 'refuse',
				label: motion === 'rematch' ? 'Not now' : 'Play on',
				run: () => tryTo(controls, sitting.visit.decline),
			},
			{id: 'agree', label: 'Yes, I agree', isDeliberate: true, run: () => consent(controls, sitting, motion)},
		],
	};
}

export function withdrawChoice(controls: Controls, {visit}: Sitting): Choice[] {
	const {proposal, you} = visit.view();
	if (!proposal || proposal.asker !== you?.id) return [];
	return [{id: 'withdraw', label: 'Take back my request', run: () => tryTo(controls, visit.decline)}];
}

export function isAwaited({proposal, you}: RoomView): boolean {
	return proposal?.awaited.some(id => id === you?.id) ?? false;
}

/** For everyone but those who are being asked. */
export function describeAwaited(view: RoomView): string | undefined {
	const {proposal} = view;
	if (!proposal || proposal.awaited.length === 0 || isAwaited(view)) return undefined;
	return `${list(namesOf(view, proposal.awaited))} must agree to ${describeMotion(proposal.motion)}.`;
}
