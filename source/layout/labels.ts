import type {Space} from '../engine/index.ts';
import {cut, ellipsize, widthOf} from '../text/width.ts';

/** Below this width an ellipsis would cost too much of the name. */
const ROOM_FOR_ELLIPSIS = 9;
const FILLERS = new Set(['the', 'of', 'and', 'for', 'de', 'la', '&', '/', '-']);

/** A name for each space that fits the width. No two are alike, except for spaces such as Chance that are alike. */
export function labelsFor(spaces: readonly Space[], width: number): string[] {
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
	const words = name.split(' ');
	const telling = words.filter((word, index) => !FILLERS.has(word.toLowerCase()) && (index === 0 || !common.has(word)));
	const brief = short?.split(' ') ?? (telling.length > 0 ? telling : words);
	if (widthOf(name) <= width) return [name, short && widthOf(short) <= width ? short : name, name];
	return [shorten(brief, width), squeeze(brief, width), squeeze(words, width)];
}

function shorten(words: readonly string[], width: number): string {
	const whole = words.join(' ');
	if (widthOf(whole) <= width) return whole;
	if (words.length > 1 && (/\d/.test(whole) || widthOf(words[0]) < 4)) return squeeze(words, width);
	if (widthOf(words.join('')) <= width) return words.join('');
	if (widthOf(words[0]) <= width) return words[0];
	return width < ROOM_FOR_ELLIPSIS ? cut(whole, width) : ellipsize(whole, width);
}

/** The start of the first word and of the last, run together: "Bannan Science" becomes "BanSci". */
function squeeze(words: readonly string[], width: number): string {
	const whole = words.join(' ');
	if (widthOf(whole) <= width) return whole;
	const last = words.length > 1 ? words[words.length - 1] : (/\d+$/.exec(whole)?.[0] ?? '');
	const share = /^\d+$/.test(last) ? width - 1 : Math.max(Math.floor(width / 2), width - widthOf(words[0]));
	const tail = cut(last, share);
	return cut(words[0], width - widthOf(tail)) + tail;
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
		const numbered = cut(label, width - suffix.length) + suffix;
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

const listNames = new WeakMap<readonly Space[], Map<number, string[]>>();

/** A space's name for a row of a list: as much of it as fits, unless that would read the same as another's. */
export function nameWithin(spaces: readonly Space[], space: number, width: number): string {
	const {name} = spaces[space];
	if (widthOf(name) <= width) return name;
	const byWidth = listNames.get(spaces) ?? new Map<number, string[]>();
	listNames.set(spaces, byWidth);
	const names = byWidth.get(width) ?? distinctNames(spaces, Math.max(2, width));
	byWidth.set(width, names);
	return names[space];
}

function distinctNames(spaces: readonly Space[], width: number): string[] {
	const cuts = spaces.map(({name, short}) => ellipsize(short ?? name, width));
	const users = groupBy(
		cuts,
		spaces.map(({name}) => name),
	);
	const labels = labelsFor(spaces, width);
	return cuts.map((text, space) => (users.get(text)?.size === 1 ? text : labels[space]));
}
