import type {Board} from '../../engine/index.ts';
import {clean, quote} from '../../text/clean.ts';
import {capitalize, count, list} from '../../text/words.ts';
import type {Placing} from './placing.ts';
import {kindOfSpace, usualSlots} from './slots.ts';

const MOST_NAMES_IN_A_NOTE = 40;

function some(items: readonly string[]): string {
	const rest = items.length - MOST_NAMES_IN_A_NOTE;
	return list(rest > 0 ? [...items.slice(0, MOST_NAMES_IN_A_NOTE), `${rest} more`] : items);
}

function summary(model: Board, {placed}: Placing): string {
	const kinds = [...placed.keys()].map(space => (model.spaces[space].deed ? kindOfSpace(model, space) : 'other'));
	const nouns = [
		['street', 'street', 'streets'],
		['station', 'station', 'stations'],
		['utility', 'utility', 'utilities'],
		['other', 'other space', 'other spaces'],
	];
	const counts = nouns.flatMap(([kind, one, many]) => {
		const amount = kinds.filter(each => each === kind).length;
		return amount > 0 ? count(amount, one, many) : [];
	});
	return `Like ${model.name}, with your names on ${list(counts) || 'no space'}. The figures, cards and rules are ${model.name}'s.`;
}

/** A line for each set: "Brown: Mill Lane for Mediterranean Avenue and …". */
function linesBySet(model: Board, {placed}: Placing): string[] {
	const sets = new Map<string, string[]>();
	for (const space of new Set([...usualSlots(model), ...model.spaces.keys()])) {
		const {name: old, deed} = model.spaces[space];
		const name = clean(placed.get(space)?.name ?? old);
		const label = deed ? (deed.group ?? 'properties') : 'other spaces';
		if (name !== old) sets.set(label, [...(sets.get(label) ?? []), `${name} for ${old}`]);
	}

	return [...sets].map(([label, changes]) => `${capitalize(label)}: ${some(changes)}.`);
}

/** Says what went where. What did not fit comes early, since a screen may show only the first few notes. */
export function describePlacing(model: Board, placing: Placing): string[] {
	const {placed, leftOver, strangeHeadings} = placing;
	const kept = usualSlots(model).flatMap(space => (placed.has(space) ? [] : model.spaces[space].name));
	const lost = leftOver.map(({name, where}) => (where === '' ? quote(name) : `${quote(name)} (${where})`));
	return [
		summary(model, placing),
		...(lost.length > 0 ? [`Left out, as ${model.name} has no more spaces of their kind: ${some(lost)}.`] : []),
		...strangeHeadings.map(
			heading => `${model.name} has no set or kind ${quote(heading)}, so the names under it went in the usual order.`,
		),
		...linesBySet(model, placing),
		...(kept.length > 0 ? [`Left as they were: ${some(kept)}.`] : []),
	];
}
