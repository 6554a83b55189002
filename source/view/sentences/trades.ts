import {money} from '../../base/money.ts';
import {count, list} from '../../base/words.ts';
import {countOwned, deedAt, interestDue, type Bundle, type Game, type Trade} from '../../game/engine/index.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

export function describeBundle(table: SeatedBoard, {cash, deeds, cards}: Bundle, mostNamed = Infinity): string {
	const parts = [
		...(deeds.length > mostNamed ? [count(deeds.length, 'deed')] : deeds.map(space => placeOf(table, space))),
		cards > 0 ? count(cards, 'release card') : '',
		cash > 0 ? money(table.board, cash) : '',
	];
	return list(parts.filter(Boolean)) || 'nothing';
}

export function describeTerms(table: SeatedBoard, {give, get}: Trade, mostNamed?: number): string {
	return `${describeBundle(table, give, mostNamed)} for ${describeBundle(table, get, mostNamed)}`;
}

/** The sets that a trade would complete or break, and the interest that it would cost. More sets than `mostNamed` are counted. */
export function consequencesOf(game: Game & SeatedBoard, {from, to, give, get}: Trade, mostNamed = Infinity): string[] {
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
		const name = nameOf(game, player);
		const changes = [...groups].map(([group, set]) => {
			const among = ({deeds}: Bundle): number => deeds.filter(space => set.includes(space)).length;
			const before = countOwned(state, player, set);
			return {group, wasWhole: before === set.length, isWhole: before + among(received) - among(given) === set.length};
		});
		const tell = (verb: string, changed: typeof changes): string[] => {
			if (changed.length === 0) return [];
			if (changed.length > mostNamed) return [`${verb} ${changed.length} of ${name}'s sets.`];
			return [`${verb} ${name}'s ${list(changed.map(({group}) => group))} ${changed.length > 1 ? 'sets' : 'set'}.`];
		};

		const interest = interestDue(game, received.deeds);
		return [
			...tell(
				'Breaks',
				changes.filter(({wasWhole, isWhole}) => wasWhole && !isWhole),
			),
			...tell(
				'Completes',
				changes.filter(({wasWhole, isWhole}) => isWhole && !wasWhole),
			),
			...(interest > 0 ? [`${name} pays ${money(board, interest)} interest on mortgages.`] : []),
		];
	});
}
