import {quote} from '../base/clean.ts';
import {BANK, type Deed, type Space} from '../game/engine/index.ts';
import {readEffects, type Scope} from './effects.ts';
import type {SpaceDocument} from './schema.ts';

export function readSpaces(documents: readonly SpaceDocument[], scope: Scope): Space[] {
	const sets = new Map<string, number[]>();
	for (const [space, {group, price}] of documents.entries()) {
		if (group !== undefined && price !== undefined) sets.set(group, [...(sets.get(group) ?? []), space]);
	}

	return documents.map((document, index) => {
		const path = ['spaces', index];
		const addProblem = (message: string, key?: string): void => {
			scope.findings.push({path: key ? [...path, key] : path, message});
		};

		const set = (document.group === undefined ? undefined : sets.get(document.group)) ?? [index];
		const deed = readDeed(document, set, addProblem);
		const effects = readEffects(document, path, scope);
		const role = document.jail ? 'jail' : effects.at(0)?.kind;
		if (deed && index === 0) addProblem(`found the property ${quote(document.name)} first, expected the start there.`);
		else if (deed && role) addProblem(`found both price and ${role}, expected a property or an effect.`);
		if (document.jail && documents.findIndex(({jail}) => jail) < index)
			addProblem('jail: found a second jail, expected one at most.', 'jail');
		if (deed && kindOf(document) !== kindOf(documents[set[0]])) {
			addProblem(
				`found ${kindOf(document)}, expected ${kindOf(documents[set[0]])}, as for ${quote(documents[set[0]].name)} in the same group.`,
				'group',
			);
		}

		return {name: document.name, short: document.short, color: document.color, deed, effects};
	});
}

/** The members of a set must be alike in this, or it could not be built on evenly. */
function kindOf({rentBy = 'houses', rent}: SpaceDocument): string {
	return rentBy === 'houses' ? `rents for ${[rent].flat().length - 1} houses` : `rentBy: ${rentBy}`;
}

function readDeed(
	document: SpaceDocument,
	set: readonly number[],
	addProblem: (message: string, key: string) => void,
): Deed | undefined {
	const {price, rent, rentBy, housePrice, owner, group} = document;
	const missing = (key: string, reason: string): void => addProblem(`${key} is missing, and ${reason} needs it.`, key);
	if (price === undefined) {
		if ((rent ?? rentBy ?? housePrice ?? owner ?? group) !== undefined)
			missing('price', 'a space with a rent, a housePrice, a group or an owner');
		return undefined;
	}

	const rents = [rent ?? 0].flat();
	if (rent === undefined) missing('rent', 'a space with a price');
	if (rents.length > 1 && (rentBy ?? 'houses') === 'houses' && housePrice === undefined)
		missing('housePrice', 'a property with rents for houses');
	return {price, rents, rentBy: rentBy ?? 'houses', housePrice: housePrice ?? 0, owner: owner ?? BANK, group, set};
}
