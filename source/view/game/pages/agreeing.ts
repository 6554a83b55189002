import {attempt, InputError} from '../../../base/errors.ts';
import {leaders} from '../../../game/engine/index.ts';
import {stopsAhead} from '../../../table/match/commands.ts';
import {isAtStake} from '../../../table/match/contest.ts';
import type {UndoOrRedo} from '../../../table/match/record.ts';
import {describeMotion, type Motion, type Proposal, type RoomView} from '../../../table/room/room-view.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describeUndo} from '../../sentences/actions.ts';
import {announceWinners} from '../../sentences/events.ts';
import {warnOfAid} from '../../sentences/ladder.ts';
import {explainError} from '../../sentences/room.ts';
import {confirm, type GameContext, type Sitting} from '../context.ts';

// Undoing, stopping and a rematch, which at a hosted table need everyone.

export function undo({scene, send, closeAll, say}: GameContext, direction: UndoOrRedo): void {
	const next = send({kind: direction});
	if (!next) return;
	closeAll();
	say(describeUndo(next, scene.cursor));
}

/** Who would win if the game were stopped now. */
function describeStopping({scene}: GameContext): string {
	return `${announceWinners(scene, {ending: 'agreed', measure: 'netWorth', winners: leaders(scene, 'netWorth')})} on net worth.`;
}

export function stopPage(context: GameContext): LivePage {
	const {scene, sitting, viewpoint, send} = context;
	const isRated = isAtStake(viewpoint.contest);
	const unrates = isRated && stopsAhead(scene, viewpoint.contest);
	const title = sitting ? 'Ask everyone to stop?' : isRated ? 'End the game?' : 'Does everyone agree to stop?';
	const fact = unrates
		? warnOfAid('stop')
		: isRated
			? 'You are behind, so that is a rated loss.'
			: describeStopping(context);
	const run = (): void =>
		tryTo(context, () => {
			if (unrates) send({kind: 'unrate', aid: 'stop'});
			send({kind: 'stop'});
		});
	return confirm({question: {title, facts: [fact]}, no: 'Play on', yes: 'End the game', run})(context, undefined);
}

/** What the room refuses is said under the log. */
function tryTo({closeAll, say}: GameContext, work: () => void): void {
	closeAll();
	const result = attempt(work);
	if (result instanceof InputError) say(explainError(result));
}

/** Asking for something and agreeing to it are the same act. */
export function consent(context: GameContext, {visit}: Sitting, motion: Motion): void {
	tryTo(context, () => {
		if (motion === 'rematch') visit.askForRematch();
		else if (motion === 'stop') context.send({kind: 'stop'});
		else undo(context, motion);
	});
}

/** Turns down a person's offer or request, and all of theirs from now on. A bot is nobody here, and gets no entry. */
export function mutingChoice(
	{say, sitting, isBrowser}: GameContext,
	name: string,
	verb: string,
	turnDown: () => void,
): LiveChoice[] {
	if (!sitting) return [];
	const {visit} = sitting;
	const person = visit.view().people.find(one => one.name === name);
	if (!person || person.id === visit.view().you?.id) return [];
	const run = (): void => {
		turnDown();
		visit.mute(person.id, 'everything');
		say(`${name} is muted. ${isBrowser ? 'Table, in the menu,' : 'Tab'} can undo that.`);
	};

	return [{id: 'mutePerson', label: `${verb}, and mute`, isDeliberate: true, isMinor: true, run}];
}

/** For someone whose answer is awaited. The cursor starts on refusing, and a click only selects agreeing. */
export function proposalPage(context: GameContext, sitting: Sitting, {motion, asker}: Proposal): LivePage {
	const title = `${asker} asks to ${describeMotion(motion)}`;
	const decline = (): void => tryTo(context, sitting.visit.decline);
	return {
		call: title,
		question: {
			title,
			facts: [
				motion === 'stop'
					? describeStopping(context)
					: `That needs ${motion === 'rematch' ? 'the host, or ' : ''}everyone.`,
			],
		},
		choices: [
			{id: 'refuse', label: motion === 'rematch' ? 'Not now' : 'Play on', run: decline},
			{id: 'agree', label: 'Yes, I agree', isDeliberate: true, run: () => consent(context, sitting, motion)},
			...mutingChoice(context, asker, 'Refuse', decline),
		],
	};
}

export function withdrawChoice(context: GameContext, {visit}: Sitting): LiveChoice[] {
	const {proposal, you} = visit.view();
	if (!proposal || proposal.asker !== you?.name) return [];
	return [{id: 'withdraw', label: 'Take back my request', run: () => tryTo(context, visit.decline)}];
}

export function isAwaited({proposal, you}: RoomView): boolean {
	return proposal?.awaited.some(name => name === you?.name) ?? false;
}
