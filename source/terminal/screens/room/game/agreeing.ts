import {attempt, InputError} from '../../../../base/errors.ts';
import {describeMotion, type Motion, type Proposal, type RoomView} from '../../../../table/room/room-view.ts';
import {explainError} from '../../../../view/sentences/room.ts';
import type {Choice, Controls, Page, PageMaker} from '../../game/page.ts';
import {confirm} from '../../game/pages/confirm.ts';
import {describeStopping} from '../../game/pages/game-menu.ts';
import type {Sitting} from './sitting.ts';

/** What the room refuses is said under the log. */
function tryTo({closeAll, say}: Controls, work: () => void): void {
	closeAll();
	const result = attempt(work);
	if (result instanceof InputError) say(explainError(result));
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

/** Turns down a person's offer or request, and all of theirs from now on. A bot is nobody here, and gets no entry. */
export function mutingChoice(
	{say}: Controls,
	{visit}: Sitting,
	name: string,
	verb: string,
	turnDown: () => void,
): Choice[] {
	const person = visit.view().people.find(one => one.name === name);
	if (!person || person.id === visit.view().you?.id) return [];
	const run = (): void => {
		turnDown();
		visit.mute(person.id, 'everything');
		say(`${name} is muted. Tab can undo that.`);
	};

	return [{id: 'mutePerson', label: `${verb}, and mute`, isDeliberate: true, run}];
}

/** For someone whose answer is awaited. The cursor starts on refusing, and a click only selects agreeing. */
export function proposalPage(controls: Controls, sitting: Sitting, {motion, asker}: Proposal): Omit<Page, 'hints'> {
	const title = `${asker} asks to ${describeMotion(motion)}`;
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
			...mutingChoice(controls, sitting, asker, 'Refuse', () => tryTo(controls, sitting.visit.decline)),
		],
	};
}

export function withdrawChoice(controls: Controls, {visit}: Sitting): Choice[] {
	const {proposal, you} = visit.view();
	if (!proposal || proposal.asker !== you?.name) return [];
	return [{id: 'withdraw', label: 'Take back my request', run: () => tryTo(controls, visit.decline)}];
}

export function isAwaited({proposal, you}: RoomView): boolean {
	return proposal?.awaited.some(name => name === you?.name) ?? false;
}
