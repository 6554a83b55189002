import {memoize} from '../base/memoize.ts';
import {widthOf} from '../base/width.ts';
import type {Space} from '../game/engine/index.ts';
import {commonWords, usualForms} from './name-words.ts';
import {abbreviate, NameIndex, shortForms} from './short-names.ts';

const knownLabeller = memoize(labellerOf);

/** A name for each space that fits the width. No two are alike, except for spaces such as Chance that are alike. */
export function labelsFor(spaces: readonly Space[], width: number): string[] {
	return knownLabeller(spaces)(Math.max(3, width));
}

/** A space's name for a row of a list. */
export function nameWithin(spaces: readonly Space[], space: number, width: number): string {
	return widthOf(spaces[space].name) <= width ? spaces[space].name : labelsFor(spaces, width)[space];
}

/** Forms that are a space's own, even where they are also part of another's name: "Park Rd" beside "Old Park Road". */
function ownForms({name, short}: Space): string[] {
	return [name, usualForms(name.split(' ')).join(' '), short ?? name].map(form => form.replaceAll(' ', ''));
}

/** Works out once what a board's names have in common, and then its labels once for each width. */
function labellerOf(spaces: readonly Space[]): (width: number) => string[] {
	const owners = new Map<string, Set<string>>();
	for (const space of spaces) {
		for (const form of ownForms(space)) owners.set(form, (owners.get(form) ?? new Set<string>()).add(space.name));
	}

	const index = new NameIndex(spaces);
	// Whether a label could mean no other space. That does not depend on the width, so it holds across screens.
	const isClear = (label: string, {name}: Space): boolean => {
		const names = owners.get(label.replaceAll(' ', ''));
		return names ? names.size === 1 && names.has(name) : !index.fitsAnother(label, name);
	};

	const common = commonWords(spaces.map(({name}) => name));
	const labelOf = (space: Space, place: number, width: number): string => {
		if (widthOf(space.name) <= width) return space.name;
		for (const form of shortForms(space, common, width)) if (isClear(form, space)) return form;
		// Its place on the board tells it apart where no letters can, and is the same at every width.
		return abbreviate(space.name, width - `${place}`.length).trimEnd() + place;
	};

	const identities = spaces.map(({name, deed}, space) => (deed ? `${space}` : `/${name}`));
	const byWidth: string[][] = [];
	const labelsAt = (width: number): string[] => spaces.map((space, place) => labelOf(space, place, width));
	return width => (byWidth[width] ??= numberClashes(labelsAt(width), identities, width));
}

/** The last resort: the first space keeps the label, and the others become "Casey 2", "Casey 3" and so on. */
function numberClashes(labels: readonly string[], identities: readonly string[], width: number): string[] {
	const taken = new Set(labels);
	const lastNumbers = new Map<string, number>();
	const claim = (label: string): string => {
		const number = (lastNumbers.get(label) ?? 0) + 1;
		lastNumbers.set(label, number);
		if (number === 1) return label;
		const suffix = widthOf(`${label} ${number}`) <= width ? ` ${number}` : `${number}`;
		const numbered = abbreviate(label, width - suffix.length) + suffix;
		if (taken.has(numbered)) return claim(label);
		taken.add(numbered);
		return numbered;
	};

	const given = new Map<string, string>();
	return labels.map((label, space) => {
		const unique = given.get(identities[space]) ?? claim(label);
		given.set(identities[space], unique);
		return unique;
	});
}
