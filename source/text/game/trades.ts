import {countOwned, deedAt, interestDue, type Bundle, type Game, type Trade} from '../../engine/index.ts';
import {money} from '../money.ts';
import {count, list} from '../words.ts';
import {nameOf, placeOf, type Table} from './table.ts';

export function describeBundle(table: Table, {cash, deeds, cards}: Bundle): string {
	const parts = [
		...deeds.map(space => placeOf(table, space)),
		cards > 0 ? count(cards, 'release card') : '',
		cash > 0 ? money(table.board, cash) : '',
	];
	return list(parts.filter(Boolean)) || 'nothing';
}

export function describeTerms(table: Table, {give, get}: Trade): string {
	return `${describeBundle(table, give)} for ${describeBundle(table, get)}`;
}

/** The sets that a trade would complete or break, and the interest that it would cost. */
export function consequencesOf(game: Game & Table, {from, to, give, get}: Trade): string[] {
	const {board, state} = game;
	const groups = new Map(
		[...give.deeds, ...get.deeds]
			.map(space => deedAt(board, space))
			.flatMap(({group, set}) => (group ? [[group, set] as const] : [])),
	);
	const sides = [
		[from, give, get],
		[to, get, give],
	] as const;
	return sides.flatMap(([player, given, received]) => {
		const changes = [...groups].flatMap(([group, set]) => {
			const among = ({deeds}: Bundle): number => deeds.filter(space => set.includes(space)).length;
			const before = countOwned(state, player, set);
			const after = before + among(received) - among(given);
			if (after === set.length && before < after) return [`Completes ${nameOf(game, player)}'s ${group} set.`];
			return before === set.length && after < before ? [`Breaks ${nameOf(game, player)}'s ${group} set.`] : [];
		});
		const interest = interestDue(game, received.deeds);
		return interest > 0
			? [...changes, `${nameOf(game, player)} pays ${money(board, interest)} interest on mortgages.`]
			: changes;
	});
}
