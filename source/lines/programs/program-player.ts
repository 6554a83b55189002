import {attempt, InputError} from '../../base/errors.ts';
import {count} from '../../base/words.ts';
import {
	BANK,
	legalActions,
	NOTHING,
	refusalOf,
	refuseHandover,
	type Action,
	type Forfeit,
	type GameEvent,
} from '../../game/engine/index.ts';
import type {Program, SeatView} from '../../table/match/seat.ts';
import {explainRefusal} from '../../view/sentences/refusals.ts';
import {nameOf} from '../../view/sentences/table.ts';
import {jsonLine, type LineExtras} from '../json-line.ts';
import {formatAction, parseAction, splitCommand, UnknownCommand} from '../words.ts';
import {lastWords, ProgramProcess, type Reply} from './program-process.ts';

/** The commands for what a bot would accept: the terms that were asked about, or else a swap. */
type PriceReply = {readonly offer: string | null; readonly swap?: string};

/** A move, or the reply to a question about a price. */
type Answer = {readonly action: Action} | PriceReply;

const MOST_OFFERS = 20;

const TABLE_VERBS = ['stop', 'undo', 'redo', 'seat', 'mute', 'unmute'];

/** An offer beyond those that a turn has room for. */
class TooManyOffers extends InputError {}

/** The rules allow any number of offers to anyone. The table does not. */
function objectTo(view: SeatView, action: Action, offersMade: number): InputError | undefined {
	if (action.kind !== 'trade') return undefined;
	if (offersMade >= MOST_OFFERS) return new TooManyOffers(`A program can make ${MOST_OFFERS} offers in one turn.`);
	const {mutesBots, bot} = view.seats[action.to - 1];
	const isUnwanted = mutesBots && !bot && view.state.prompt.kind !== 'trade';
	return isUnwanted ? new InputError(`${nameOf(view, action.to)} wants no offers from bots.`) : undefined;
}

function commandsOpenTo(view: SeatView, offersMade: number): string[] {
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

/** A swap has a field of its own, so that a program which sends any `offer` back gives away nothing that it did not name. */
function priceReply(view: SeatView, wish: Action): PriceReply {
	if (wish.kind !== 'trade' || !view.board.rules.trades) return {offer: null};
	const trade = {from: wish.player, to: wish.to, give: wish.give, get: wish.get};
	const quote = refuseHandover(view, trade) ? undefined : view.askPrice(trade);
	if (!quote) return {offer: null};
	const command = formatAction({...wish, ...quote.trade});
	return quote.kind === 'suggestsSwap' ? {offer: null, swap: command} : {offer: command};
}

/** What a program's line means for the player at the prompt. Throws an input error if it is not allowed. */
function readAnswer(view: SeatView, line: string, offersMade: number): Answer {
	const [verb, ...words] = splitCommand(line);
	if (TABLE_VERBS.includes(verb)) throw new InputError(`A program plays its own seat, and cannot use ${verb}.`);
	if (verb === 'ask') return priceReply(view, readWish(view, words));
	const action = parseAction(line, view, ['ask']);
	const refusal = refusalOf(view, action);
	const objection = refusal
		? new InputError(explainRefusal(view, action, refusal))
		: objectTo(view, action, offersMade);
	if (objection) throw objection;
	return {action};
}

/** The wrong commands in a row that cost a program the game. */
const MOST_MISTAKES = 5;
/** In one turn. Bids are not counted, since cash puts an end to those. */
const MOST_COMMANDS = 2000;
/** A program that has never written a line is given up after this many starts, so that a long run does not wait for it. */
const MOST_SILENT_STARTS = 2;

/** Plays one seat through any number of games. Its process starts at the first question, and again after a forfeit. */
export class ProgramPlayer {
	readonly #program: Program;
	#process: ProgramProcess | undefined;
	#turn = {number: 0, offers: 0, commands: 0};
	#isBetweenGames = false;
	#hasEverAnswered = false;
	#silentStarts = 0;
	#forfeit: Forfeit | undefined;
	#isClosed = false;

	constructor(program: Program) {
		this.#program = program;
	}

	/** A legal action for the player at the prompt, if need be a forfeit. The last one must have been given already. */
	async decide(view: SeatView, events: readonly GameEvent[]): Promise<Action> {
		const {turns, prompt} = view.state;
		const lose = (forfeit: Forfeit): Action => ({kind: 'forfeit', player: prompt.player, ...forfeit});
		if (this.#forfeit && this.#silentStarts >= MOST_SILENT_STARTS) return lose(this.#forfeit);
		if (this.#turn.number !== turns) this.#turn = {number: turns, offers: 0, commands: 0};
		const turn = this.#turn;
		const actions = commandsOpenTo(view, turn.offers);
		let news: Omit<LineExtras, 'you' | 'actions'> = {events};
		for (let mistakes = 0; turn.commands < MOST_COMMANDS;) {
			const reply = await this.#ask(jsonLine(view, view.seats, {you: prompt.player, actions, ...news}));
			if ('fault' in reply) return lose(await this.#giveUp(reply.fault));
			const answer = attempt(() => readAnswer(view, reply.line, turn.offers));
			if (answer instanceof InputError) {
				if (++mistakes === MOST_MISTAKES) return lose(await this.#giveUpOver(answer));
				news = {events: [], error: answer.message};
			} else if ('offer' in answer) {
				turn.commands++;
				news = {events: [], ...answer};
			} else {
				if (answer.action.kind !== 'bid') turn.commands++;
				if (answer.action.kind === 'trade') turn.offers++;
				return answer.action;
			}
		}

		return lose(await this.#giveUp('endless', `It gave ${count(MOST_COMMANDS, 'command')} in one turn.`));
	}

	/** Tells it how the game ended, unless it has forfeited. */
	finish(view: SeatView, you: number, events: readonly GameEvent[]): void {
		this.#process?.tell(jsonLine(view, view.seats, {you, actions: [], events}));
		this.#isBetweenGames = this.#process !== undefined;
		this.forgetTurn();
	}

	/** For when what it did in this turn has been taken back. */
	forgetTurn(): void {
		this.#turn = {number: 0, offers: 0, commands: 0};
	}

	async close(): Promise<void> {
		this.#isClosed = true;
		await this.#process?.close();
	}

	async #ask(line: string): Promise<Reply> {
		if (this.#isClosed) return {fault: 'dead'};
		const mayHaveLeft = this.#isBetweenGames;
		this.#isBetweenGames = false;
		this.#process ??= new ProgramProcess(this.#program.command);
		const reply = await this.#process.ask(line, this.#seconds);
		if ('line' in reply) this.#hasEverAnswered = true;
		if ('line' in reply || reply.fault === 'slow' || !mayHaveLeft) return reply;
		// To leave when a game is over is no fault. Were it one, results would depend on which thread had which game.
		await this.#process.kill();
		this.#process = undefined;
		return this.#ask(line);
	}

	/** The first answer has to wait for the program to start. */
	get #seconds(): number {
		return this.#program.seconds * (this.#process?.lastAnswer === undefined ? 2 : 1);
	}

	#giveUpOver(error: InputError): Promise<Forfeit> {
		if (error instanceof TooManyOffers)
			return this.#giveUp('endless', `It would not stop at ${MOST_OFFERS} offers in one turn.`);
		const refusal = error instanceof UnknownCommand ? error.brief : error.message;
		return this.#giveUp('wrong', `It gave ${MOST_MISTAKES} wrong commands in a row. ${refusal}`);
	}

	async #giveUp(fault: Forfeit['fault'], reason?: string): Promise<Forfeit> {
		const ended = this.#process;
		const delay = `It ${ended?.hasUnreadInput ? 'read none of its input' : 'gave no answer'} in ${count(this.#seconds, 'second')}.`;
		// One that is on its way out is left to give its own status.
		await (fault === 'dead' ? ended?.close() : ended?.kill());
		this.#process = undefined;
		this.forgetTurn();
		if (!this.#hasEverAnswered) this.#silentStarts++;
		const cause = reason ?? (fault === 'slow' ? delay : `It ended with ${ended?.ending ?? 'no status'}.`);
		this.#forfeit = {fault, message: ended ? `${cause} ${lastWords(ended)}` : cause};
		return this.#forfeit;
	}
}
