import {clean, quote} from '../../base/clean.ts';
import {capitalize, count, list} from '../../base/words.ts';
import type {Board} from '../../game/engine/index.ts';
import {describePlace, NOWHERE} from '../file-place.ts';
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
	return `Like ${model.name}, with your names on ${list(counts)}.`;
}

/** A line for each set: "Brown: Mill Lane for Mediterranean Avenue and …". */
function linesBySet(model: Board, {placed}: Placing, form: 'full' | 'brief'): string[] {
	const sets = new Map<string, string[]>();
	for (const space of new Set([...usualSlots(model), ...model.spaces.keys()])) {
		const {name: old, deed} = model.spaces[space];
		const name = clean(placed.get(space)?.name ?? old);
		const label = deed ? (deed.group ?? 'properties') : 'other spaces';
		if (name !== old) sets.set(label, [...(sets.get(label) ?? []), form === 'full' ? `${name} for ${old}` : name]);
	}

	return [...sets].map(([label, changes]) => `${capitalize(label)}: ${some(changes)}.`);
}

/** What did not go as the file asks. */
export function describeMisfits(model: Board, {leftOver, strangeHeadings}: Placing): string[] {
	const lost = leftOver.map(({name, where}) =>
		where === NOWHERE ? quote(name) : `${quote(name)} (${describePlace(where)})`,
	);
	return [
		...(lost.length > 0 ? [`Left out, as ${model.name} has no more spaces of their kind: ${some(lost)}.`] : []),
		...strangeHeadings.map(
			heading => `${model.name} has no set or kind ${quote(heading)}, so the names under it went in the usual order.`,
		),
	];
}

/** Says what went where. The brief form, for a screen, leaves out the old names. */
export function describePlacing(model: Board, placing: Placing, form: 'full' | 'brief' = 'full'): string[] {
	if (placing.placed.size === 0) return describeMisfits(model, placing);
	const kept = usualSlots(model).flatMap(space => (placing.placed.has(space) ? [] : model.spaces[space].name));
	const rest = form === 'full' ? some(kept) : count(kept.length, 'property', 'properties');
	return [
		summary(model, placing),
		...describeMisfits(model, placing),
		...linesBySet(model, placing, form),
		...(kept.length > 0 ? [`Left as before: ${rest}.`] : []),
	];
}
