import {sumBy} from '../../base/numbers.ts';
import {botOf, situationIn, type Bot} from '../../bots/index.ts';
import {isHopeless, playersOf, tryOut, type Action, type Game, type GameEvent} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';

/** Something given up to the bank, and its price. */
export type Sacrifice = GameEvent & {readonly kind: 'mortgaged' | 'demolished' | 'sold'};

/** Sales and mortgages that cover a debt, tried out but not made. */
export type DebtPlan = {
	readonly actions: readonly Action[];
	readonly sacrifices: readonly Sacrifice[];
	/** Once the debt is paid. */
	readonly cashLeft: number;
};

/** Those of one action. What comes after the debtor has paid belongs to the game running on. */
function sacrificesIn(events: readonly GameEvent[], debtor: number): Sacrifice[] {
	const payment = events.findIndex(event => event.kind === 'paid' && event.from === debtor);
	return events
		.slice(0, payment === -1 ? undefined : payment)
		.filter((event): event is Sacrifice => ['mortgaged', 'demolished', 'sold'].includes(event.kind));
}

/** Takes the actions that `next` gives until the debt is covered. There is no plan if they run out or are refused. */
function follow(start: Game, next: (game: Game, index: number) => Action | undefined): DebtPlan | undefined {
	const {prompt, cash} = start.state;
	if (prompt.kind !== 'debt') return undefined;
	let game = start;
	let plan: DebtPlan = {actions: [], sacrifices: [], cashLeft: cash[prompt.player] - prompt.amount};
	while (plan.cashLeft < 0) {
		const action = next(game, plan.actions.length);
		if (action?.kind !== 'sell' && action?.kind !== 'mortgage') return undefined;
		const result = tryOut(game, action);
		if ('refusal' in result) return undefined;
		const sacrifices = sacrificesIn(result.events, prompt.player);
		plan = {
			actions: [...plan.actions, action],
			sacrifices: [...plan.sacrifices, ...sacrifices],
			cashLeft: plan.cashLeft + sumBy(sacrifices, ({price}) => price),
		};
		game = {board: start.board, state: result.state};
	}

	return plan;
}

export function canPlanDebt(game: Game): boolean {
	return game.state.prompt.kind === 'debt' && !isHopeless(game);
}

/** Raises the debt as the bot would without trading. The hard one begins with what is least missed. */
export function planDebt(game: Game, bot: Bot = botOf('hard')): DebtPlan | undefined {
	const random = new SeededSource({number: 0, dice: []}).botStream(0);
	const muted = playersOf(game.state);
	let plan = follow(game, now => bot.decide(situationIn(now, random, undefined, muted)).action);
	if (!plan) return undefined;
	// The bot looks one step ahead, so a large late step can make small early ones needless.
	for (let spared = plan.actions.length - 2; spared >= 0; spared--) {
		const fewer: Action[] = plan.actions.toSpliced(spared, 1);
		plan = follow(game, (_, index) => fewer.at(index)) ?? plan;
	}

	return plan;
}
