import {quote} from '../../../base/clean.ts';
import {currencyOf} from '../../amounts.ts';
import {atLine, describePlace, type FilePlace} from '../../file-place.ts';
import {LIMITS} from '../../limits.ts';
import type {ColumnRole} from '../../questions.ts';
import {meaningOfColumn} from '../../words/headings.ts';
import {colorOfWord, isDeedKind, kindOfName, kindOfWord, meaningOfHeading} from '../../words/meanings.ts';
import {isErrorCell, ReaderLog, TOO_MANY_SPACES, type Cell} from '../source.ts';
import {ADD_HEADER, checkDoubts, checkNames, refuseCards, type Entry} from './list-checks.ts';
import {cellText, isFigure, type SpaceRow} from './sheet.ts';

/** A line with something on it. In a sheet, it may end in another cell than it starts in. */
export type ListLine = Cell & {readonly followsGap: boolean; readonly endsAt?: FilePlace};

/** More than a .dat file of the largest board has. */
const MOST_LINES = LIMITS.mostSpaces * 8;
const COMMENT = /^(#\s|#+$|##|-{3,}$|sep=.?$)/;
const MARKED_HEADING = /^(?:#+\s*(.+?):?|(.+):|[*=_-]{2,}\s*(.+?):?\s*[*=_-]{2,}|\[(.+)\])$/;
const BULLET = /^[-*•–]\s+/;
const NUMBERING = /^\d{1,3}[.)]\s+/;
const SEPARATORS = /\s*[,;\t:=|]\s*|\s+[-–—]\s+|\s{2,}/g;
const TAG = /(?:\s*[,;\t|:]\s*|\s+[-–—]\s+)([\p{L}_ ]+?)(?=\s*(?:[,;\t|:]|\s[-–—]\s|$))|\s+\(([\p{L}_ ]+)\)/gu;

export function linesOf(text: string): ListLine[] {
	const lines: ListLine[] = [];
	let followsGap = false;
	for (const [index, line] of text.split('\n').entries()) {
		const isBlank = /^[\s,;]*$/.test(line);
		if (!isBlank) lines.push({text: line.trim(), where: atLine(index + 1), followsGap});
		followsGap = isBlank && lines.length > 0;
		if (lines.length > MOST_LINES) break;
	}

	return lines;
}

function unquote(text: string): string {
	return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** Quotes make a name of whatever they hold, unless a spreadsheet has put them round a whole row. */
function isQuoted({text}: Cell): boolean {
	return /^"[^"]*"$/.test(text) && !/\t|[,;|]\S/.test(text);
}

/** The heading that each line is, if any. "Stations" needs no mark, but "Airport" or "Orange" alone is a name. */
function headingsOf(lines: readonly ListLine[]): Array<string | undefined> {
	const words = lines.map(({text, followsGap}, at) => {
		const word = text.replace(/ ?\([^()]*\)$/, '');
		const isKind = isDeedKind(meaningOfHeading(word)?.kind) && (kindOfWord(word) ?? colorOfWord(word));
		const opens = (at === 0 || followsGap || word.endsWith('s')) && lines.at(at + 1)?.followsGap === false;
		return isKind && opens && !kindOfName(word) ? word : undefined;
	});
	const areHeadings = words.filter(Boolean).length > 1;
	return lines.map(({text}, at) => {
		const marked = MARKED_HEADING.exec(text)?.slice(1).find(Boolean);
		if (marked === undefined) return areHeadings || words[at]?.endsWith('s') ? words[at] : undefined;
		// Only a colon makes a heading of a word that is not known.
		return meaningOfHeading(marked) || /^[^#].*:$/.test(text) ? marked : undefined;
	});
}

function isHeader(text: string): boolean {
	const roles = text.split(SEPARATORS).map(word => meaningOfColumn(unquote(word))?.roles ?? []);
	return roles.every(some => some.includes('name') || some.includes('price'));
}

/** The lines without a title or a header above them, or a note below. One that could as well be a place is kept, and marked. */
function withoutTrimmings(lines: readonly ListLine[], log: ReaderLog): Array<ListLine & Entry> {
	const headings = headingsOf(lines);
	const kept = lines.filter(({text}, at) => headings[at] !== undefined || !COMMENT.test(text));
	const headingAt = (at: number): string | undefined => headings[lines.indexOf(kept[at])];
	const isHeading = (at: number): boolean => headingAt(at) !== undefined;
	const isUnbroken = kept.length > 4 && !kept.slice(2, -1).some(({followsGap}) => followsGap);
	const isSuspect = ({text, followsGap}: ListLine, at: number): boolean => {
		if (text !== unquote(text) && !isHeader(text)) return false;
		if (kindOfName(text) ?? (isHeading(at) && meaningOfHeading(text.replace(/:$/, '')))) return false;
		if (at > 0) return at === kept.length - 1 && isUnbroken && followsGap;
		if (isHeading(0)) return text.endsWith(':') && headings.filter(Boolean).length === 1;
		return /\bmonopoly\b/i.test(text) || isHeader(text) || isHeading(1) || (isUnbroken && kept[1].followsGap);
	};

	const isTrimming = ({text}: ListLine): boolean => {
		if (/:$|^(notes?|source|total)\b/i.test(text) || isHeader(text)) return true;
		if (!/\d/.test(text) && kept.slice(1, -1).every(line => /\d/.test(line.text))) return true;
		if (text !== kept[0].text || kept.length < 2) return false;
		// A street would stand under the first heading of streets, not above it.
		const opensStreets = isHeading(1) && (meaningOfHeading(headingAt(1) ?? '')?.kind ?? 'street') === 'street';
		return opensStreets || isHeader(kept[1].text) || (/\bmonopoly\b/i.test(text) && kept[1].followsGap);
	};

	const suspects = kept.filter(isSuspect);
	const trimmings = suspects.filter(isTrimming);
	if (trimmings.includes(kept[0]) && kept.length > 1 && !isHeading(1) && isHeader(kept[1].text))
		trimmings.push(kept[1]);
	for (const {text, where} of trimmings)
		log.clues.push(`${describePlace(where)}: ${quote(text)} was not taken for a space.`);
	return kept.filter(line => !trimmings.includes(line)).map(line => ({...line, couldBeTitle: suspects.includes(line)}));
}

/** Each name with the heading that it stands under, or after, as in "Brown: Elm Row, Oak Row" and "Jail = The Keep". */
function underHeadings(lines: readonly ListLine[]): Entry[] {
	const headings = headingsOf(lines);
	// "7. Cadde" is a name, unless the list counts its lines.
	const numbers = lines.flatMap(({text}) => (NUMBERING.test(text) ? Number.parseInt(text, 10) : []));
	const isNumbered = numbers.length > lines.length / 2 || [1, 2, 3].every(number => numbers.includes(number));
	let kind: string | undefined;
	return lines.flatMap((line, at) => {
		kind = headings[at] ?? kind;
		if (headings[at] !== undefined) return [];
		const text = line.text.replace(BULLET, '').replace(isNumbered ? NUMBERING : '', '');
		const [, own = '', names = ''] = /^([^:=]+?) ?[:=] ?(.+)$/.exec(text) ?? [];
		if (!meaningOfHeading(own) || isFigure(names)) return {...line, text, kind};
		return names.split(/[,;](?! ?\W? ?\d)/).map(name => ({...line, text: name.trim(), kind: own}));
	});
}

/** Takes colours and kinds off the names, as in "Park Road, brown". One "Hall, Green" alone is only a name. */
function withoutTags(entries: readonly Entry[]): readonly Entry[] {
	const bare = entries.map(entry => {
		let {kind, color} = entry;
		const text = entry.text.replaceAll(TAG, (whole, after?: string, bracketed?: string) => {
			const word = after ?? bracketed ?? '';
			if (colorOfWord(word)) color = word;
			else if (kindOfWord(word)) kind = word;
			else return whole;
			return '';
		});
		return {...entry, text, kind, color};
	});
	const tagged = bare.filter(({text}, at) => text !== entries[at].text);
	return tagged.length > 1 || entries.some(({kind}) => kind) ? bare : entries;
}

/** Splits at the first place that leaves a price after it. */
function splitPrice(entry: Entry, at: RegExp, isPrice: (tail: string) => boolean): Entry | undefined {
	for (const {index, 0: separator} of entry.text.matchAll(at)) {
		const tail = entry.text.slice(index + separator.length);
		// In "Elm,60,200" both commas part fields.
		const isFields = separator === ',' && /^[^"]*,/.test(tail);
		const price = unquote(tail);
		if (index > 0 && !isFields && isPrice(price))
			return {...entry, text: entry.text.slice(0, index).replace(/\s*[,;:=|]$|\s+[-–—]$/, ''), price};
	}

	return undefined;
}

/** Takes prices off the names. "Room 101" is a name, so a bare number counts only if most lines have one, and the names differ without it. */
function withoutPrices(entries: readonly Entry[]): Entry[] {
	const places = entries.filter(({text}) => [undefined, 'station', 'utility'].includes(kindOfName(text)));
	const hasSpacedThousands = places.some(({text}) => /\d\s0\d\d$/.test(text));
	// A dash with a space after it sets the price off, and is no minus sign.
	const isPrice = (tail: string): boolean =>
		isFigure(tail) && !/^[-−]\s|\t/.test(tail) && (hasSpacedThousands || !/\d\s+\d/.test(tail));
	const bySpace = new Map(entries.map(entry => [entry, splitPrice(entry, /\s+/g, isPrice)]));
	const isRunOn = (entry: Entry): boolean => /^ \d/.test(entry.text.slice(bySpace.get(entry)?.text.length ?? Infinity));
	const bare = places.flatMap(entry => bySpace.get(entry)?.text ?? []);
	const areMost = bare.length === places.length || places.filter(isRunOn).length > places.length / 2;
	const isSpaced = areMost && new Set(bare).size > bare.length * 0.8;
	const split = [...bySpace].map(([entry, spaced]) =>
		spaced && (isSpaced || currencyOf(spaced.price ?? ''))
			? {...spaced, isRunOn: isRunOn(entry)}
			: splitPrice(entry, SEPARATORS, isFigure),
	);
	// Among prices, what only starts like one is a price with a slip in it.
	const isPriced = split.filter(Boolean).length > entries.length / 2;
	const isSlip = (tail: string): boolean => isErrorCell(tail) || (isPriced && /^\W*\d/.test(tail));
	return entries
		.map((entry, at) => split[at] ?? (isQuoted(entry) ? entry : splitPrice(entry, SEPARATORS, isSlip)) ?? entry)
		.map(entry => ({
			...entry,
			isQuoted: isQuoted(entry),
			text: unquote(entry.text),
			price: entry.price?.replace(/^\((.*)\)$/, '$1'),
		}));
}

function entriesOf(all: readonly ListLine[], log: ReaderLog): Entry[] {
	const long = all.find(({text}) => text.length > LIMITS.nameLength * 2 && !COMMENT.test(text));
	if (all.length > LIMITS.mostSpaces * 2) log.add(TOO_MANY_SPACES);
	else if (all.length === 1 && /^[^:=]*$/.test(all[0].text) && all[0].text.split(/[,;] ?\p{L}/u).length > 2)
		log.add({where: all[0].where, message: `found several names on one line. ${ADD_HEADER}`});
	else if (long) log.add({where: long.where, message: `found ${quote(long.text)}, too long for a name. ${ADD_HEADER}`});
	if (log.hasProblems) return [];

	const lines = all.map(line => ({...line, text: cellText(line.text).replaceAll(/^[,;\s]+|[,;\s]+$/g, '')}));
	const entries = withoutPrices(withoutTags(underHeadings(withoutTrimmings(lines, log))));
	refuseCards(lines, log);
	if (!log.hasProblems) checkNames(entries, lines, log);
	return log.hasProblems ? [] : entries;
}

export function looksLikeNames(lines: readonly ListLine[]): boolean {
	return entriesOf(lines, new ReaderLog()).length > 0;
}

/** The spaces of a list, or none if its lines do not look like names or have two readings. */
export function readLines(lines: readonly ListLine[], log: ReaderLog): SpaceRow[] {
	const entries = entriesOf(lines, log);
	const isHeaded = lines.slice(0, 2).some(({text}) => isHeader(text) && text.search(SEPARATORS) > 0);
	checkDoubts(entries, isHeaded, log);
	if (log.hasProblems) return [];
	return entries.map(({text, where, endsAt = where, kind, color, price}, number) => {
		// A heading that is not known names a set.
		const group = kind === undefined || meaningOfHeading(kind) ? undefined : kind;
		const texts: Partial<Record<ColumnRole, string>> = {name: text, type: group ? '' : kind, group, color, price};
		return {
			number,
			cell: role => ({text: texts[role] ?? '', where: role === 'price' ? endsAt : where}),
			remarks: () => [],
		};
	});
}
