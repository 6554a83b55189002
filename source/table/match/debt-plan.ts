import {sumBy} from '../../base/numbers.ts';
import {botOf, situationIn, type Bot} from '../../bots/index.ts';
import {
	BANK,
	deedAt,
	isHopeless,
	playersOf,
	tryOut,
	type Action,
	type Debt,
	type Game,
	type GameEvent,
} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';

/** Something given up to the bank, and its price. */
export type Sacrifice = GameEvent & {readonly kind: 'mortgaged' | 'demolished' | 'sold'};

/** Sales and mortgages that cover a debt or a price, tried out but not made. */
export type DebtPlan = {
	readonly actions: readonly Action[];
	readonly sacrifices: readonly Sacrifice[];
	/** Once it is paid. */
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

/** A price that is more than the cash, as the debt that it would be. Where having nothing is ruin, a little must be left. */
function priceAsDebt({board, state: {prompt, cash}}: Game): Debt | undefined {
	if (prompt.kind !== 'buy') return undefined;
	const {player, space} = prompt;
	const {price} = deedAt(board, space);
	const amount = price + Number(board.rules.outAtZero);
	return price > cash[player] ? {kind: 'debt', player, creditor: BANK, amount, cause: 'purchase', space} : undefined;
}

/** The game with the price as a debt, if the cash falls short of it. */
function owing(game: Game): Game {
	const debt = priceAsDebt(game);
	return debt ? {board: game.board, state: {...game.state, prompt: debt}} : game;
}

export function canPlanDebt(game: Game): boolean {
	const debtor = owing(game);
	return debtor.state.prompt.kind === 'debt' && !isHopeless(debtor);
}

/** Raises the debt, or raises the price and buys, as the bot would without trading. The hard one begins with what is least missed. */
export function planDebt(game: Game, bot: Bot = botOf('hard')): DebtPlan | undefined {
	const plan = cover(owing(game), bot);
	const {kind, player} = game.state.prompt;
	if (!plan || kind !== 'buy') return plan;
	const cashLeft = plan.cashLeft + Number(game.board.rules.outAtZero);
	return {...plan, actions: [...plan.actions, {kind: 'buy', player}], cashLeft};
}

function cover(game: Game, bot: Bot): DebtPlan | undefined {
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
