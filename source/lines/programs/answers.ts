import {InputError} from '../../base/errors.ts';
import {BANK, legalActions, NOTHING, refusalOf, refuseTerms, type Action} from '../../game/engine/index.ts';
import type {SeatView} from '../../table/match/seat.ts';
import {explainRefusal} from '../../view/sentences/refusals.ts';
import {nameOf} from '../../view/sentences/table.ts';
import {formatAction, parseAction, splitCommand} from '../words.ts';

/** A move, or the reply to a question about a price. */
type Answer = {readonly action: Action} | {readonly offer: string | null};

export const MOST_OFFERS = 20;

const TABLE_VERBS = ['stop', 'undo', 'redo', 'seat', 'mute', 'unmute'];

/** An offer beyond those that a turn has room for. */
export class TooManyOffers extends InputError {}

/** The rules allow any number of offers to anyone. The table does not. */
function objectTo(view: SeatView, action: Action, offersMade: number): InputError | undefined {
	if (action.kind !== 'trade') return undefined;
	if (offersMade >= MOST_OFFERS) return new TooManyOffers(`A program can make ${MOST_OFFERS} offers in one turn.`);
	const {mutesBots, bot} = view.seats[action.to - 1];
	const isUnwanted = mutesBots && !bot && view.state.prompt.kind !== 'trade';
	return isUnwanted ? new InputError(`${nameOf(view, action.to)} wants no offers from bots.`) : undefined;
}

export function commandsOpenTo(view: SeatView, offersMade: number): string[] {
	return legalActions(view)
		.filter(action => !objectTo(view, action, offersMade))
		.map(action => formatAction(action, view.state.prompt));
}

/** `ask N` is about one deed, and otherwise `ask` takes the words of `trade`. */
function readWish(view: SeatView, words: readonly string[]): Action {
	if (words.length > 1) return parseAction(['trade', ...words].join(' '), view, []);
	const space = /^\d+$/.test(words[0] ?? '') ? Number(words[0]) : Infinity;
	const to = view.state.owner.at(space) ?? BANK;
	if (to > BANK)
		return {kind: 'trade', player: view.state.prompt.player, to, give: NOTHING, get: {...NOTHING, deeds: [space]}};
	throw new InputError("ask takes the number of another player's property, or the words of a trade.");
}

/** The command for an offer that the bot would accept, if there is one. */
function commandAtPrice(view: SeatView, wish: Action): string | null {
	if (wish.kind !== 'trade' || !view.board.rules.trades) return null;
	const trade = {from: wish.player, to: wish.to, give: wish.give, get: wish.get};
	const price = refuseTerms(view, trade) ? undefined : view.askPrice(trade);
	return price ? formatAction({...wish, ...price}) : null;
}

/** What a program's line means for the player at the prompt. Throws an input error if it is not allowed. */
export function readAnswer(view: SeatView, line: string, offersMade: number): Answer {
	const [verb, ...words] = splitCommand(line);
	if (TABLE_VERBS.includes(verb)) throw new InputError(`A program plays its own seat, and cannot use ${verb}.`);
	if (verb === 'ask') return {offer: commandAtPrice(view, readWish(view, words))};
	const action = parseAction(line, view, ['ask']);
	const refusal = refusalOf(view, action);
	const objection = refusal
		? new InputError(explainRefusal(view, action, refusal))
		: objectTo(view, action, offersMade);
	if (objection) throw objection;
	return {action};
}
