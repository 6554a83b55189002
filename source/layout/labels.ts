import type {Space} from '../engine/index.ts';
import {clamp} from '../math/numbers.ts';
import {abbreviate, usualForm} from '../text/abbreviations.ts';
import {widthOf} from '../text/width.ts';

const FILLERS = new Set(['the', 'of', 'and', 'for', 'de', 'la', '&', '/', '-']);

const known = new WeakMap<readonly Space[], Map<number, string[]>>();

/** A name for each space that fits the width. No two are alike, except for spaces such as Chance that are alike. */
export function labelsFor(spaces: readonly Space[], width: number): string[] {
	const byWidth = known.get(spaces) ?? new Map<number, string[]>();
	known.set(spaces, byWidth);
	const labels = byWidth.get(width) ?? chooseLabels(spaces, Math.max(3, width));
	byWidth.set(width, labels);
	return labels;
}

/** A space's name for a row of a list. */
export function nameWithin(spaces: readonly Space[], space: number, width: number): string {
	return widthOf(spaces[space].name) <= width ? spaces[space].name : labelsFor(spaces, width)[space];
}

function chooseLabels(spaces: readonly Space[], width: number): string[] {
	const common = commonWords(spaces);
	const identities = spaces.map(({name, deed}, space) => (deed ? `${space}` : `/${name}`));
	const choices = spaces.map(space => candidates(space, common, width));

	// Spaces whose labels clash all move on to their next candidate, so that neither keeps the ambiguous one.
	let labels = choices.map(forms => forms[0]);
	for (let attempt = 1; attempt < choices[0].length; attempt++) {
		const users = groupBy(labels, identities);
		labels = labels.map((label, space) => (users.get(label)?.size === 1 ? label : choices[space][attempt]));
	}

	return numberClashes(labels, identities, width);
}

function groupBy(labels: readonly string[], identities: readonly string[]): Map<string, Set<string>> {
	const users = new Map<string, Set<string>>();
	for (const [space, label] of labels.entries())
		users.set(label, (users.get(label) ?? new Set()).add(identities[space]));
	return users;
}

/** Words such as Street or Hall, which end many names and so tell none apart. */
function commonWords(spaces: readonly Space[]): Set<string> {
	const uses = new Map<string, number>();
	for (const name of new Set(spaces.map(space => space.name))) {
		for (const word of name.split(' ').slice(1)) uses.set(word, (uses.get(word) ?? 0) + 1);
	}

	return new Set(
		[...uses].filter(([word, times]) => times >= 3 && widthOf(word) > 2 && !/\d/.test(word)).map(([word]) => word),
	);
}

function candidates({name, short}: Space, common: ReadonlySet<string>, width: number): string[] {
	if (widthOf(name) <= width) return [name, short && widthOf(short) <= width ? short : name, name];
	const words = name.split(' ');
	const telling = words.filter((word, index) => !FILLERS.has(word.toLowerCase()) && (index === 0 || !common.has(word)));
	const brief = short?.split(' ') ?? (telling.length > 0 ? telling : words);
	// An author's short name may itself be cut, and then gives way to the word that it stands for.
	const spelt = brief.map(
		word => (word.endsWith('.') && words.find(whole => whole.startsWith(word.slice(0, -1)))) || word,
	);
	const whole = [words.map(usualForm), ...(telling.includes(spelt[0]) ? [telling, telling.map(usualForm)] : []), spelt]
		.map(form => form.join(' '))
		.find(form => widthOf(form) <= width);
	return [whole ?? shorten(brief, width), bothEnds(brief, width), bothEnds(words, width)];
}

function shorten(words: readonly string[], width: number): string {
	const whole = [words, words.map(usualForm)].map(form => form.join(' ')).find(form => widthOf(form) <= width);
	if (whole !== undefined) return whole;
	return words.some(word => /\d/.test(word)) || widthOf(words[0]) < 4
		? bothEnds(words, width)
		: abbreviate(
				words[0],
				widthOf(words[0]) <= width ? width : clamp(Math.floor(words[0].length / 2) + 1, Math.min(6, width), width),
			);
}

/** The start of the first word and of the last: "Bannan Science" becomes "B.Sci.". A number stays whole. */
function bothEnds(words: readonly string[], width: number): string {
	const whole = words.join(' ');
	if (widthOf(whole) <= width) return whole;
	const [, stem, digits] = /^(.*?)(\d*)$/.exec(whole) ?? [];
	const [first, last] = words.length > 1 ? [usualForm(words[0]), usualForm(words[words.length - 1])] : [stem, digits];
	if (first === '' || last === '') return abbreviate(whole, width);
	const tail = abbreviate(last, Math.max(2, width - 2));
	const room = width - widthOf(tail);
	return widthOf(first) < room
		? `${first} ${tail}`
		: abbreviate(`${first} `, room < 4 ? Math.min(room, 2) : room) + tail;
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
