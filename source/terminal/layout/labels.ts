import {memoize} from '../../base/memoize.ts';
import {widthOf} from '../../base/width.ts';
import type {Space} from '../../game/engine/index.ts';
import {abbreviate, usualForms} from '../../view/names/abbreviations.ts';
import {NameIndex} from '../../view/names/name-index.ts';
import {commonWords, shortForms} from '../../view/names/short-forms.ts';

/** What is worked out once for a board's names. */
type Labelling = {
	readonly common: ReadonlySet<string>;
	/** Whether a label could mean no other space. That does not depend on the width, so it holds across screens. */
	readonly isClear: (label: string, space: Space) => boolean;
	readonly byWidth: Map<number, string[]>;
};

const knownLabelling = memoize(labellingOf);

/** A name for each space that fits the width. No two are alike, except for spaces such as Chance that are alike. */
export function labelsFor(spaces: readonly Space[], width: number): string[] {
	const labelling = knownLabelling(spaces);
	const labels = labelling.byWidth.get(width) ?? chooseLabels(spaces, labelling, Math.max(3, width));
	labelling.byWidth.set(width, labels);
	return labels;
}

/** A space's name for a row of a list. */
export function nameWithin(spaces: readonly Space[], space: number, width: number): string {
	return widthOf(spaces[space].name) <= width ? spaces[space].name : labelsFor(spaces, width)[space];
}

/** Forms that are a space's own, even where they are also part of another's name: "Park Rd" beside "Old Park Road". */
function ownForms({name, short}: Space): string[] {
	return [name, usualForms(name.split(' ')).join(' '), short ?? name].map(form => form.replaceAll(' ', ''));
}

function labellingOf(spaces: readonly Space[]): Labelling {
	const owners = new Map<string, Set<string>>();
	for (const space of spaces) {
		for (const form of ownForms(space)) owners.set(form, (owners.get(form) ?? new Set<string>()).add(space.name));
	}

	const index = new NameIndex(spaces);
	const isClear = (label: string, {name}: Space): boolean => {
		const names = owners.get(label.replaceAll(' ', ''));
		return names ? names.size === 1 && names.has(name) : !index.fitsAnother(label, name);
	};

	return {common: commonWords(spaces.map(({name}) => name)), isClear, byWidth: new Map()};
}

function chooseLabels(spaces: readonly Space[], {common, isClear}: Labelling, width: number): string[] {
	const labels = spaces.map((space, index) => {
		if (widthOf(space.name) <= width) return space.name;
		for (const form of shortForms(space, common, width)) if (isClear(form, space)) return form;
		// Its place on the board tells it apart where no letters can, and is the same at every width.
		return abbreviate(space.name, width - `${index}`.length).trimEnd() + index;
	});
	const identities = spaces.map(({name, deed}, space) => (deed ? `${space}` : `/${name}`));
	return numberClashes(labels, identities, width);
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
