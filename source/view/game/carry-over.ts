import {refuseWhileBuilt, releaseCardsOf, type Bundle, type Game, type Trade} from '../../game/engine/index.ts';
import {adjustPlan, emptyPlan, type EstatePlan} from '../../table/match/estate-plan.ts';
import type {LiveChoice} from '../pages/stack.ts';
import type {GameContext} from './context.ts';

/** What is left of something that was drawn up earlier in the game, and whether that is less than all of it. */
export type CarriedOver<Value> = {readonly value: Value; readonly isCut: boolean};

/** How something outlives its dialog. It is checked again whenever the game moves on. */
export type Keeping<Value> = {
	/** Whether it can be carried out now. Otherwise finishing it only closes the dialog. */
	readonly isDue: boolean;
	/** With nothing, it is forgotten. That is once it has been carried out, or discarded. */
	readonly keep: (value?: Value) => void;
};

export function discardChoice<Value>({closeAll}: GameContext, {keep}: Keeping<Value>): LiveChoice {
	const run = (): void => {
		keep();
		closeAll();
	};

	return {id: 'discard', key: 'x', label: 'Discard', run};
}

/** As many of the plan's steps as the rules still allow. Those that have been taken meanwhile are not taken again. */
export function carryPlanOver(game: Game, wish: EstatePlan): CarriedOver<EstatePlan> {
	let plan = emptyPlan(game);
	const steps = wish.actions.flatMap(action => ('space' in action ? [action] : []));
	for (const {kind, space} of steps) {
		const direction = kind === 'build' || kind === 'lift' ? 1 : -1;
		if (Math.sign(wish.levels[space] - plan.levels[space]) !== direction) continue;
		const next = adjustPlan(game, plan, space, direction);
		if (next !== 'covered' && !('refusal' in next)) plan = next;
	}

	return {value: plan, isCut: steps.some(({space}) => plan.levels[space] !== wish.levels[space])};
}

function stillHeld(game: Game, player: number, {cash, deeds, cards}: Bundle): Bundle {
	const {state} = game;
	return {
		cash,
		deeds: deeds.filter(space => state.owner[space] === player && !refuseWhileBuilt(game, space)),
		cards: Math.min(cards, releaseCardsOf(state, player).length),
	};
}

/** The trade without the deeds and cards that can no longer be handed over. Cash comes and goes, so a price stays as it was set. */
export function carryTradeOver(game: Game, wish: Trade): CarriedOver<Trade> {
	const trade = {...wish, give: stillHeld(game, wish.from, wish.give), get: stillHeld(game, wish.to, wish.get)};
	const isLess = (now: Bundle, then: Bundle): boolean => now.cards < then.cards || now.deeds.length < then.deeds.length;
	return {value: trade, isCut: isLess(trade.give, wish.give) || isLess(trade.get, wish.get)};
}
