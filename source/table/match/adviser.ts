import type {Advice, Quote} from '../../bots/bot.ts';
import type * as Expert from '../../bots/expert/index.ts';
import {refuseTerms, type Game, type State, type Trade} from '../../game/engine/index.ts';
import {askPrice, situationOf} from './bot-moves.ts';
import {withLastRoundForeseen} from './clock.ts';
import {planDebt, type DebtPlan} from './debt-plan.ts';
import type {Match} from './match.ts';
import {decidedFor, type Favourite} from './play-out.ts';
import type {GameRecord} from './record.ts';
import type {Step} from './timeline.ts';

/** By player, from 0 to 1, with 0 in the bank's place. */
export type Chances = readonly number[];

/** What a trade would do to one side's chance to win. */
export type ChanceShift = {readonly player: number; readonly before: number; readonly after: number};

/** `isClose` means that the alternative is within the estimate's own error. */
export type WeighedAdvice = Advice & {readonly isClose: boolean};

/** Whom an adviser answers. */
type Client = {
	readonly allowsAdvice: boolean;
	readonly withholdsAdvice: boolean;
	readonly speaksFor: (player: number) => boolean;
};

/**
 * What one viewpoint may learn from the bots. Only getting an adviser takes a wait, while the expert loads.
 * Its answers come at once, and each is about the step or state that the caller has on show.
 */
export class Adviser {
	readonly #match: Match;
	readonly #client: Client;
	readonly #expert: typeof Expert;

	constructor(match: Match, client: Client, expert: typeof Expert) {
		this.#match = match;
		this.#client = client;
		this.#expert = expert;
	}

	chances(state: State): Chances | undefined {
		return this.#advises ? this.#expert.winChances(this.#gameAt(state)) : undefined;
	}

	/** Who has all but won. That much is told even while advice is withheld, since playing it out is then free. */
	favourite(game: GameRecord): Favourite | undefined {
		if (!this.#client.allowsAdvice) return undefined;
		const favourite = decidedFor(game, state => this.#expert.winChances(this.#gameAt(state)));
		return favourite && (this.#advises ? favourite : {player: favourite.player});
	}

	/** For its maker and then its receiver, if its terms are legal. */
	tradeShifts(state: State, trade: Trade): ChanceShift[] | undefined {
		const game = this.#gameAt(state);
		const before = this.chances(state);
		if (!before || refuseTerms(game, trade)) return undefined;
		const after = this.#expert.chancesAfterTrade(game, trade);
		return [trade.from, trade.to].map(player => ({player, before: before[player], after: after[player]}));
	}

	/** What the expert would do, if the step's prompt is still waiting for this viewpoint. */
	advice(step: Step): WeighedAdvice | undefined {
		if (!this.#advises || !this.#isAsked(step)) return undefined;
		const advice = this.#expert.advise(situationOf(this.#match));
		const {chance, otherwise} = advice;
		const isClose = otherwise !== undefined && Math.abs(chance - otherwise.chance) < this.#expert.ESTIMATE_ERROR;
		return {...advice, isClose};
	}

	/** The expert's way to raise a debt or a price. Where it has none, or advice is off, whatever is least missed goes first. */
	debtPlan(step: Step): DebtPlan | undefined {
		if (!this.#isAsked(step)) return undefined;
		return (this.#advises ? planDebt(this.#match, this.#expert.expert) : undefined) ?? planDebt(this.#match);
	}

	/** What the trade's receiver says that it would take, if that is a bot who trades. This is not advice. */
	askPrice(trade: Trade): Quote | undefined {
		return this.#client.speaksFor(trade.from) ? askPrice(this.#match, trade) : undefined;
	}

	#gameAt(state: State): Game {
		const {board, clock} = this.#match;
		return {board, state: withLastRoundForeseen({board, state}, clock.played)};
	}

	get #advises(): boolean {
		return this.#client.allowsAdvice && !this.#client.withholdsAdvice;
	}

	#isAsked(step: Step): boolean {
		const {steps, cursor, isOver} = this.#match;
		return step === steps[cursor] && !isOver && this.#client.speaksFor(step.state.prompt.player);
	}
}
