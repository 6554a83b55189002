import {sumBy} from '../../base/numbers.ts';
import {BANK, landValue, type Board, type GameEvent, type State} from '../../game/engine/index.ts';
import type {Step} from './timeline.ts';

/** A player's going out, and what they handed over besides any cash that was paid towards their debt. */
export type Bankruptcy = {
	readonly player: number;
	/** The bank, if no player took the estate. */
	readonly heir: number;
	readonly cash: number;
	/** At cost, less mortgages. */
	readonly deeds: number;
	/** The rent that could not be paid, if it was one, and how much of it was. */
	readonly rent: {readonly owner: number; readonly space: number; readonly paid: number} | undefined;
};

/** No event names an unpaid debt's cause. It was either waiting before the step, or came with the step's last move. */
function unpaidRentAt(before: State, events: readonly GameEvent[], player: number): number | undefined {
	const debt = [before.prompt, ...before.tasks.toReversed()]
		.filter(task => task.kind === 'debt')
		.find(task => task.player === player && task.cause !== 'interest');
	if (debt) return debt.cause === 'rent' ? debt.space : undefined;
	const move = events.findLast(event => event.kind === 'moved');
	const short = events.findLast(event => event.kind === 'short');
	const isRent = move?.player === player && short?.player === player && short.creditor === before.owner[move.to];
	return isRent && short.creditor !== BANK ? move.to : undefined;
}

function bankruptcyOf(board: Board, before: State, events: readonly GameEvent[], player: number): Bankruptcy {
	const payments = events.filter(event => event.kind === 'paid').filter(({from}) => from === player);
	const cash = payments.find(({cause}) => cause === 'estate');
	const estate = events.filter(event => event.kind === 'inherited').find(({from}) => from === player);
	const out = events.findIndex(event => event.kind === 'out' && event.player === player);
	const space = unpaidRentAt(before, events.slice(0, out), player);
	const paid = payments.find(({cause}) => cause === 'rent')?.amount ?? 0;
	return {
		player,
		heir: estate?.player ?? cash?.to ?? BANK,
		cash: cash?.amount ?? 0,
		deeds: sumBy(estate?.deeds ?? [], deed => landValue({board, state: before}, deed)),
		rent: space === undefined ? undefined : {owner: before.owner[space], space, paid},
	};
}

/** Read from the steps alone, so that any save gives them. */
export function bankruptciesIn(board: Board, history: readonly Step[]): Bankruptcy[] {
	return history.flatMap(({events}, index) =>
		events.flatMap(event =>
			event.kind === 'out' && index > 0 ? [bankruptcyOf(board, history[index - 1].state, events, event.player)] : [],
		),
	);
}

/** What the street whose rent could not be paid brought its owner, beyond the part of the rent that was. */
export function wonByRent({heir, cash, deeds, rent}: Bankruptcy): number {
	return heir === rent?.owner ? cash + deeds : 0;
}
