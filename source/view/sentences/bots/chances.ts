import {count, list, percent} from '../../../base/words.ts';
import {playersLeft} from '../../../game/engine/index.ts';
import type {Chances, ChanceShift, WeighedAdvice} from '../../../table/match/adviser.ts';
import {MOST_PLAYED_OUT_ROUNDS, type Favourite} from '../../../table/match/play-out.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import type {Question} from '../../pages/page.ts';
import {suggestAction} from '../actions.ts';
import {nameOf, type SeatedBoard} from '../table.ts';
import {explainAdvice} from './reasons.ts';

export const ADVICE_IS_OFF = 'Advice, win chances and playing out are turned off in this game.';

export const ADVICE_TIP = 'Press % for the chances to win, or h for advice.';

const GAME_IS_OVER = 'The game is over.';

/** A smaller chance would round to 0%. */
const LEAST_WRITTEN = 0.005;

/** In three characters at most. Nothing is certain while a game is on, so it is never 0% or 100%. */
export function writeChance(chance: number): string {
	return chance < LEAST_WRITTEN ? '<1%' : percent(Math.min(chance, 0.99));
}

/** For a sentence, which may be read aloud. */
export function sayChance(chance: number): string {
	return chance < LEAST_WRITTEN ? 'under 1%' : writeChance(chance);
}

export function describeChances(game: GameRecord, chances: Chances): string {
	if (game.state.prompt.kind === 'over') return GAME_IS_OVER;
	const ranked = playersLeft(game.state).toSorted((a, b) => chances[b] - chances[a]);
	return `Chances to win: ${list(ranked.map(player => `${nameOf(game, player)} ${sayChance(chances[player])}`))}.`;
}

export function writeShift({before, after}: ChanceShift): string {
	return `${writeChance(before)} → ${writeChance(after)}`;
}

export function describeShifts(table: SeatedBoard, shifts: readonly ChanceShift[]): string {
	const moves = shifts.map(
		({player, before, after}) => `${nameOf(table, player)}'s from ${sayChance(before)} to ${sayChance(after)}`,
	);
	return `The trade would move the chances to win: ${list(moves)}.`;
}

function describeStakes(
	game: GameRecord,
	{chance, otherwise, isClose}: WeighedAdvice,
	suggest: typeof suggestAction,
): string {
	if (!otherwise) return `Your chance to win is ${sayChance(chance)}.`;
	const instead = `if you ${suggest(game, otherwise.action)}`;
	return isClose
		? `It is a close call: your chance is ${sayChance(chance)}, and much the same ${instead}.`
		: `Your chance is ${sayChance(chance)}, against ${sayChance(otherwise.chance)} ${instead}.`;
}

/** What to do, why, and how much it matters. */
export function describeAdvice(game: GameRecord, advice: WeighedAdvice | undefined, suggest = suggestAction): string {
	if (game.state.prompt.kind === 'over') return GAME_IS_OVER;
	if (!advice) return game.board.rules.advice ? 'Advice is for your own decisions.' : ADVICE_IS_OFF;
	const {action, reason} = advice;
	const why = reason ? `, since ${explainAdvice(game.board, reason)}` : '';
	return `Advice: ${suggest(game, action)}${why}. ${describeStakes(game, advice, suggest)}`;
}

export function describeFavourite(table: SeatedBoard, {player, chance}: Favourite): string {
	return `${nameOf(table, player)} has all but won${chance === undefined ? '' : `, with a chance of ${sayChance(chance)}`}.`;
}

export function playOutQuestion({board, seats}: SeatedBoard): Question {
	const people = seats.filter(({bot}) => !bot);
	const limit = `If ${count(MOST_PLAYED_OUT_ROUNDS, 'more round')} do not end it, top net worth wins.`;
	const sentences = [
		`The expert plays for ${people.length === 1 ? people[0].name : 'every person'}.`,
		...(board.rules.rounds === 0 ? [limit] : []),
	];
	return {title: 'Play out the rest?', facts: [sentences.join(' ')]};
}
