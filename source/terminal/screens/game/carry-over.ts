import {refuseWhileBuilt, releaseCardsOf, type Bundle, type Game, type Trade} from '../../../game/engine/index.ts';
import {adjustPlan, emptyPlan, type EstatePlan} from '../../../table/match/estate-plan.ts';
import type {Controls, Page, PageMaker} from './page.ts';

/** What is left of something that was drawn up earlier in the game, and whether that is less than all of it. */
export type CarriedOver<Value> = {readonly value: Value; readonly isCut: boolean};

/** Something that outlives its dialog, and is checked again whenever the game moves on. */
export type Draft<Value> = {
	/** Whether it can be carried out now. Otherwise finishing it only closes the dialog. */
	readonly isDue: boolean;
	readonly keep: (value: Value) => void;
};

/** A draft's dialog. It is forgotten once it is carried out, or with x. */
export function discardable(make: PageMaker, controls: Controls, forget: () => void): Page {
	const page = make({
		...controls,
		act(...actions) {
			const scene = controls.act(...actions);
			// One that the table has refused can be tried again.
			if (scene.step !== controls.scene.step) forget();
			return scene;
		},
	});
	const discard = (): void => {
		forget();
		controls.closeAll();
	};

	return {...page, keys: {...page.keys, x: discard}, hints: page.hints.toSpliced(-1, 0, ['x', 'discard'])};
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
