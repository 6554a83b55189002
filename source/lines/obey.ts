import {legalActions} from '../engine/index.ts';
import type {Journey, Match} from '../match/match.ts';
import {levelOf} from '../match/seats.ts';
import type {Step} from '../match/timeline.ts';
import {Mistake} from '../text/mistake.ts';
import {explainRefusal} from '../text/refusals.ts';
import {formatAction, parseAction, splitCommand} from './words.ts';

/** A line mode's two ends. `read` gives nothing at the end of input. */
export type Channel = {readonly read: () => Promise<string | undefined>; readonly write: (line: string) => void};

/** What came of a command: the steps that were played, and any undo or redo. */
export type Outcome = {readonly steps: readonly Step[]; readonly journey?: Journey};

/** Lets the bots move until a person is asked or the game ends, and gives the steps from the one numbered `first`. */
export function letBotsMove(match: Match, first: number): Step[] {
	while (match.isBotsTurn) match.hurryBot();
	return match.timeline.steps.slice(first, match.timeline.cursor + 1);
}

function changeSeat(match: Match, words: readonly string[]): void {
	const [number, occupant = ''] = words;
	const bot = levelOf(occupant);
	const isSeat = /^\d+$/.test(number) && Number(number) - 1 in match.seats;
	if (words.length !== 2 || !isSeat || (!bot && !/^(person|human)$/i.test(occupant))) {
		throw new Mistake("seat takes a player's number and then person, bot or bot:LEVEL, as in: seat 2 bot:hard");
	}

	match.seatBot(Number(number), bot);
}

/** Carries out a command of either line mode, or throws a mistake and changes nothing. */
export function obey(match: Match, command: string, otherVerbs: readonly string[] = []): Outcome {
	const [verb, ...words] = splitCommand(command);
	const next = match.timeline.cursor + 1;
	let journey: Journey | undefined;
	if (words.length > 0 && ['undo', 'redo', 'mute', 'unmute'].includes(verb))
		throw new Mistake(`${verb} takes nothing after it.`);
	if (verb === 'undo' || verb === 'redo') {
		journey = match.travel(verb);
	} else if (verb === 'seat') {
		changeSeat(match, words);
	} else if (verb === 'mute' || verb === 'unmute') {
		match.muteBots(match.state.prompt.player, verb === 'mute');
	} else {
		const action = parseAction(command, match, ['undo', 'redo', 'seat', 'mute', 'unmute', ...otherVerbs]);
		const refusal = match.act(action);
		if (refusal) throw new Mistake(explainRefusal(match, action, refusal));
	}

	return {steps: letBotsMove(match, next), journey};
}

export function legalCommands(match: Match): string[] {
	if (match.isOver) return match.refuseTravel('undo') === undefined ? ['undo'] : [];
	return legalActions(match).map(action => formatAction(action, match.state.prompt));
}
