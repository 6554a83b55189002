import {range} from '../../base/numbers.ts';
import {playersOf, type Prompt, type State} from '../../game/engine/index.ts';
import {isAside, type GameRecord} from '../../table/match/record.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {Step} from '../../table/match/timeline.ts';
import {lastPlayed} from './chances.ts';

/** All that a person did about one matter, such as a whole auction or the business of a turn, from one step to another. */
export type PastDecision = {readonly player: number; readonly from: number; readonly to: number};

/** Whether the matter that was put to a player at `opening` is still being dealt with. */
export function isStillOpen(opening: State, {prompt, turns}: State): boolean {
	const first = opening.prompt;
	if (turns !== opening.turns) return false;
	// An offer, and the mortgages that come with it, only interrupt.
	if (prompt.kind === 'trade' || prompt.kind === 'lift') return true;
	if (first.kind === 'buy' || first.kind === 'auction')
		return (prompt.kind === 'buy' || prompt.kind === 'auction') && prompt.space === first.space;
	return prompt.kind === first.kind && prompt.player === first.player;
}

function isBots({thought, isStandIn, isProgram}: Step): boolean {
	return thought !== undefined || isStandIn === true || isProgram === true;
}

/** Bots give a reason for everything but rolling and ending a turn, so only those two leave it open who played them. */
function authorOf(step: Step, prompt: Prompt): 'bot' | 'person' | undefined {
	if (isBots(step)) return 'bot';
	const {action, isSequel} = step;
	const isRoutine = action?.kind === 'roll' || (action?.kind === 'pass' && prompt.kind === 'end');
	return isRoutine && !isSequel ? undefined : 'person';
}

/** The steps that a person played at this seat, which may have changed hands. A routine step is theirs unless a bot played next to it. */
function stepsOfPerson(game: GameRecord, player: number): Set<number> {
	const {steps, seats} = game;
	const own = range(1, lastPlayed(game) + 1).filter(
		cursor => steps[cursor - 1].state.prompt.player === player && !isAside(game, cursor),
	);
	const authors = own.map(cursor => authorOf(steps[cursor], steps[cursor - 1].state.prompt));
	let latest: (typeof authors)[number];
	const earlier = authors.map(author => (latest = author ?? latest));
	latest = isPerson(seats[player - 1]) ? (latest ?? 'person') : 'bot';
	const later = authors.toReversed().map(author => (latest = author ?? latest));
	return new Set(own.filter((_, index) => earlier[index] !== 'bot' && later.at(-1 - index) === 'person'));
}

function decisionsOf(game: GameRecord, player: number): PastDecision[] {
	const {steps} = game;
	const last = lastPlayed(game);
	const played = stepsOfPerson(game, player);
	const decisions: PastDecision[] = [];
	let reached = 0;
	for (const cursor of played) {
		if (cursor <= reached) continue;
		const from = cursor - 1;
		const opening = steps[from].state;
		const isOpenAt = (at: number): boolean =>
			isStillOpen(opening, steps[at].state) && steps.at(at + 1)?.action?.kind !== 'roll';
		const isRoll = steps[cursor].action?.kind === 'roll';
		let to = isRoll ? from : cursor;
		if (!isRoll) while (to < last && isOpenAt(to)) to++;
		// The roll that ends a turn's early business belongs to it.
		reached = opening.prompt.kind === 'roll' ? to + 1 : to;
		const isUnfinished = to === last && isStillOpen(opening, steps[to].state);
		const isShared = range(cursor, to + 1).some(
			at => isAside(game, at) || (steps[at - 1].state.prompt.player === player && isBots(steps[at])),
		);
		// Rolling at once is a choice only in jail. Business that was left undone is judged at the end of the turn.
		if (!isUnfinished && !isShared && (!isRoll || opening.jail[player] > 0)) decisions.push({player, from, to});
	}

	return [...decisions, ...openOffersOf(game, player)].sort((a, b) => a.from - b.from);
}

/** Each open offer that the person answered, and each of their own that was taken. */
function openOffersOf(game: GameRecord, player: number): PastDecision[] {
	const isTheirs = (step: Step): boolean => {
		const {action} = step;
		if (action?.kind !== 'acceptOffer' && action?.kind !== 'declineOffer') return false;
		if (action.player === player) return !isBots(step);
		return action.kind === 'acceptOffer' && action.offer.from === player && isPerson(game.seats[player - 1]);
	};

	return range(1, lastPlayed(game) + 1).flatMap(to => (isTheirs(game.steps[to]) ? [{player, from: to - 1, to}] : []));
}

/** Whether a program played any step for this player. */
export function usedProgram({steps}: GameRecord, player: number): boolean {
	return steps.some(({isProgram}, cursor) => isProgram && steps[cursor - 1].state.prompt.player === player);
}

/** Every decision that a person made, player by player. */
export function findDecisions(game: GameRecord): PastDecision[] {
	// In a save that does not mark a program's steps, they would pass for a person's.
	const isUnmarked = (player: number): boolean =>
		game.seats[player - 1].program !== undefined && !usedProgram(game, player);
	return playersOf(game.state).flatMap(player => (isUnmarked(player) ? [] : decisionsOf(game, player)));
}
