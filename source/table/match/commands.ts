import {
	isBusiness,
	leaders,
	playersOf,
	refusalOf,
	staysOpen,
	tradeOf,
	tryOut,
	type Action,
	type Game,
	type Refusal,
} from '../../game/engine/index.ts';
import {STAND_IN} from '../lobby/ladder.ts';
import {handedTo} from '../lobby/seating.ts';
import {takeBackOffers} from './bot-moves.ts';
import {isAtStake, type Aid, type Contest} from './contest.ts';
import type {TableRefusal} from './hosting.ts';
import type {Match} from './match.ts';
import type {PaceSettings} from './pace.ts';
import {askedAt, isAboutOffer, undoTarget, type UndoRefusal} from './record.ts';
import {isPerson, isSameOccupant, type Occupant} from './seat.ts';
import type {Step} from './timeline.ts';

/** Everything that a screen or a line mode can ask of a match. */
export type Command =
	/** The actions are one decision, and are undone together. A sequel is undone with the decision before it. */
	| {readonly kind: 'act'; readonly actions: readonly Action[]; readonly isSequel?: boolean}
	| {readonly kind: 'bidUpTo'; readonly limit: number}
	| {readonly kind: 'mute'; readonly player: number; readonly mutesBots: boolean}
	| {readonly kind: 'stop' | 'undo' | 'redo'}
	| ({readonly kind: 'seat'; readonly player: number} & Occupant)
	/** A person hands their own seat to a bot. */
	| {readonly kind: 'leave'; readonly player: number}
	| {readonly kind: 'playOut'; readonly isOn: boolean}
	/** Asks to see advice and chances that are being withheld. */
	| {readonly kind: 'consult'}
	/** Gives up the game's rating for this aid, which is otherwise refused. */
	| {readonly kind: 'unrate'; readonly aid: Aid}
	| {readonly kind: 'pace'; readonly settings: Partial<PaceSettings>}
	| {readonly kind: 'seek'; readonly cursor: number; readonly isActedOut?: boolean};

/** The rules' refusals, and those of the table. */
export type CommandRefusal =
	| Refusal
	| UndoRefusal
	| TableRefusal
	| {readonly kind: 'rated'; readonly aid: Aid}
	| {readonly kind: 'promptPassed' | 'notYourSeat' | 'notYourTable' | 'adviceIsOff' | 'programIsBusy'};

/** What the other people at a hosted table have a say in. */
export type Imposition =
	| {readonly kind: 'trade'; readonly player: number; readonly to: number}
	| {readonly kind: 'mute'}
	| {readonly kind: 'stop' | 'undo' | 'redo'};

/** Who a command comes from. */
export type Sender = {
	readonly speaksFor: (player: number) => boolean;
	readonly may: (kind: Command['kind']) => boolean;
	/** Whether one player has all but won. */
	readonly isDecided: () => boolean;
	/** Is asked last, about what is otherwise allowed. Where everyone must agree, asking gives this sender's consent. */
	readonly veto?: (imposition: Imposition) => TableRefusal | undefined;
};

/** Ending the game is an action to the engine, but it is not one seat's to take. */
export function commandFor(...actions: Action[]): Command {
	return actions.some(({kind}) => kind === 'stop') ? {kind: 'stop'} : {kind: 'act', actions};
}

/**
 * Whether the command answers something that is no longer being asked. Others' business leaves a prompt standing, and
 * what is done out of turn answers none, so for those the rules alone say whether it is too late.
 */
function isStale(match: Match, step: Step, command: Command): boolean {
	const {steps, cursor} = match;
	if (step === steps[cursor] || !['act', 'bidUpTo', 'undo', 'redo'].includes(command.kind)) return false;
	const shown = steps.lastIndexOf(step, cursor);
	if (shown === -1 || command.kind === 'undo' || command.kind === 'redo') return true;
	const answersNothing = (action: Action): boolean =>
		isAboutOffer(action) ||
		('player' in action &&
			action.player !== step.state.prompt.player &&
			(isBusiness(action) || action.kind === 'resign'));
	return shown < askedAt(match) && !(command.kind === 'act' && command.actions.every(answersNothing));
}

/** Takes a command that was given with `step` on show, or says why not. */
export function takeCommand(match: Match, sender: Sender, step: Step, command: Command): CommandRefusal | undefined {
	if (!sender.may(command.kind)) return {kind: 'notYourTable'};
	if (isStale(match, step, command)) return {kind: 'promptPassed'};
	switch (command.kind) {
		case 'act':
			return act(match, sender, command);
		case 'stop':
			return (
				refusalOf(match, {kind: 'stop'}) ??
				sender.veto?.({kind: 'stop'}) ??
				(stopsAhead(match, match.contest) ? takeAid(match, 'stop') : undefined) ??
				match.act({kind: 'stop'})
			);
		case 'bidUpTo': {
			const bid = {kind: 'bid', player: match.state.prompt.player, amount: command.limit} as const;
			const refusal = refuseSender(match, sender, bid) ?? refusalOf(match, bid);
			if (!refusal) match.bidUpTo(command.limit);
			return refusal;
		}

		case 'undo':
		case 'redo': {
			const target = undoTarget(match, command.kind);
			if (typeof target !== 'number') return target;
			const refusal = sender.veto?.({kind: command.kind}) ?? takeAid(match, 'undo');
			if (!refusal) match.moveTo(target);
			return refusal;
		}

		case 'mute': {
			if (!sender.speaksFor(command.player) && !sender.may('seat')) return {kind: 'notYourSeat'};
			const refusal = sender.veto?.(command);
			if (!refusal) match.changeSeat(command.player, {mutesBots: command.mutesBots});
			return refusal;
		}

		case 'seat': {
			const refusal = isSameOccupant(match.seats[command.player - 1], command) ? undefined : takeAid(match, 'seats');
			if (!refusal) match.changeSeat(command.player, handedTo(match.seats, command.player, command));
			return refusal;
		}

		case 'leave': {
			const {out, leaving} = match.state;
			if (match.isOver) return {kind: 'gameOver'};
			if (out[command.player] > 0 || leaving.includes(command.player)) return {kind: 'hasLeft', player: command.player};
			if (!sender.speaksFor(command.player)) return {kind: 'notYourSeat'};
			const refusal = takeAid(match, 'seats');
			if (!refusal) match.changeSeat(command.player, handedTo(match.seats, command.player, {bot: STAND_IN}));
			return refusal;
		}

		case 'consult':
			return takeAid(match, 'advice');
		case 'unrate':
			match.noteAid(command.aid);
			break;
		case 'playOut': {
			if (!match.board.rules.advice) return {kind: 'adviceIsOff'};
			// A play-out may have to stop the game, so it is open exactly when that is.
			const refusal = command.isOn
				? (refusalOf(match, {kind: 'stop'}) ?? (sender.isDecided() ? undefined : takeAid(match, 'playOut')))
				: undefined;
			if (!refusal) setPlayingOut(match, command.isOn);
			return refusal;
		}

		case 'pace':
			match.pace.set(command.settings);
			break;
		case 'seek':
			if (command.cursor in match.steps && command.cursor !== match.cursor)
				match.moveTo(command.cursor, command.isActedOut ? 'step' : 'cursor');
	}

	return undefined;
}

/** Whether ending the game now would hand the person a win that the bots never agreed to. */
export function stopsAhead(game: Game, contest: Contest | undefined): boolean {
	return contest !== undefined && leaders(game, 'netWorth').includes(contest.player);
}

/** A rated game refuses every aid, so that no front end can give one without its warning. */
function takeAid(match: Match, aid: Aid): CommandRefusal | undefined {
	if (isAtStake(match.contest)) return {kind: 'rated', aid};
	match.noteAid(aid);
	return undefined;
}

function refuseSender(match: Match, sender: Sender, action: Action): CommandRefusal | undefined {
	if (!('player' in action)) return {kind: 'notYourTable'};
	if (match.state.leaving.includes(action.player)) return {kind: 'hasLeft', player: action.player};
	return match.isOver || sender.speaksFor(action.player) ? undefined : {kind: 'notYourSeat'};
}

/** A plan is carried out whole or not at all, since another's business may have spoilt its last step. */
function refuseAny({board, state}: Game, [action, ...rest]: readonly Action[]): Refusal | undefined {
	const result = tryOut({board, state}, action);
	if ('refusal' in result) return result.refusal;
	return rest.length > 0 ? refuseAny({board, state: result.state}, rest) : undefined;
}

function refuseOffering(match: Match, sender: Sender, action: Action & {kind: 'trade'}): CommandRefusal | undefined {
	const refusal = refusalOf(match, action);
	if (refusal) return refusal;
	// A program speaks only when it is asked, so it could never answer.
	const isUnanswerable = match.seats[action.to - 1].program !== undefined && staysOpen(match, tradeOf(action));
	return isUnanswerable ? {kind: 'programIsBusy'} : sender.veto?.(action);
}

function act(
	match: Match,
	sender: Sender,
	{actions, isSequel}: Command & {readonly kind: 'act'},
): CommandRefusal | undefined {
	// A bot would take them back a moment later anyway, and the quickest of guests must not get in before that.
	takeBackOffers(match);
	const unmet = actions.length > 1 && actions.every(isBusiness) ? refuseAny(match, actions) : undefined;
	for (const [index, action] of actions.entries()) {
		const refusal =
			refuseSender(match, sender, action) ??
			unmet ??
			(action.kind === 'trade' ? refuseOffering(match, sender, action) : undefined) ??
			match.act(action, index > 0 || isSequel ? {isSequel: true} : undefined);
		if (refusal) return refusal;
	}

	return undefined;
}

/** Has the expert play for all the people at full speed, or hands their seats back. */
function setPlayingOut(match: Match, isOn: boolean): void {
	const people = playersOf(match.state).filter(player => isPerson(match.seats[player - 1]));
	match.standIn(people, isOn ? 'expert' : undefined);
	match.pace.set(isOn ? {isHurried: true, isPaused: false} : {isHurried: false});
}
