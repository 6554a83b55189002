import {quote} from '../../../base/clean.ts';
import {currencyOf, parseAmount} from '../../amounts.ts';
import {LIMITS} from '../../limits.ts';
import type {ColumnRole} from '../../questions.ts';
import {meaningOfColumn} from '../../words/headings.ts';
import {colorOfWord, hintOf, isDeedKind, kindOfName, kindOfWord, meaningOfHeading} from '../../words/meanings.ts';
import {isErrorCell, TOO_MANY_SPACES, type Cell, type ReaderLog} from '../source.ts';
import {areTooSmall, holdsPositions} from './contents.ts';
import {cellText, isFigure, type SpaceRow} from './sheet.ts';

/** A line with something on it. In a sheet, it may end in another cell than it starts in. */
export type ListLine = Cell & {readonly followsGap: boolean; readonly endsAt?: string};

/** A line that names a space, with what has been taken off it or stood above it. */
type Entry = ListLine & {readonly kind?: string; readonly color?: string; readonly price?: string};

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
		if (!isBlank) lines.push({text: line.trim(), where: `line ${index + 1}`, followsGap});
		followsGap = isBlank && lines.length > 0;
		if (lines.length > MOST_LINES) break;
	}

	return lines;
}

function unquote(text: string): string {
	return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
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

/** The lines without a title or a header above them, or a note below. */
function withoutTrimmings(lines: readonly ListLine[], log: ReaderLog): ListLine[] {
	const headings = headingsOf(lines);
	const kept = lines.filter(({text}, at) => headings[at] !== undefined || !COMMENT.test(text));
	const isHeading = (at: number): boolean => headings[lines.indexOf(kept[at])] !== undefined;
	const isUnbroken = kept.length > 4 && !kept.slice(2, -1).some(({followsGap}) => followsGap);
	const isTrimming = ({text, followsGap}: ListLine, at: number): boolean => {
		if (kindOfName(text) ?? (isHeading(at) && meaningOfHeading(text.replace(/:$/, '')))) return false;
		if (at > 0) return at === kept.length - 1 && isUnbroken && followsGap;
		if (isHeading(0)) return text.endsWith(':') && headings.filter(Boolean).length === 1;
		return /\bmonopoly\b/i.test(text) || isHeader(text) || isHeading(1) || (isUnbroken && kept[1].followsGap);
	};

	const trimmings = kept.filter(isTrimming);
	if (trimmings.includes(kept[0]) && kept.length > 1 && !isHeading(1) && isHeader(kept[1].text))
		trimmings.push(kept[1]);
	for (const {text, where} of trimmings) log.clues.push(`${where}: ${quote(text)} was not taken for a space.`);
	return kept.filter(line => !trimmings.includes(line));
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

/** Takes prices off the names. "Room 101" is a name, so a bare number counts only if every line has one, and the names differ without it. */
function withoutPrices(entries: readonly Entry[]): Entry[] {
	const places = entries.filter(({text}) => [undefined, 'station', 'utility'].includes(kindOfName(text)));
	const hasSpacedThousands = places.some(({text}) => /\d\s0\d\d$/.test(text));
	// A dash with a space after it sets the price off, and is no minus sign.
	const isPrice = (tail: string): boolean =>
		isFigure(tail) && !/^[-−]\s|\t/.test(tail) && (hasSpacedThousands || !/\d\s+\d/.test(tail));
	const bySpace = new Map(entries.map(entry => [entry, splitPrice(entry, /\s+/g, isPrice)]));
	const bare = places.map(entry => bySpace.get(entry)?.text);
	const isSpaced = bare.every(Boolean) && new Set(bare).size > places.length * 0.8;
	const split = [...bySpace].map(([entry, spaced]) =>
		spaced && (isSpaced || currencyOf(spaced.price ?? '')) ? spaced : splitPrice(entry, SEPARATORS, isFigure),
	);
	// Among prices, what only starts like one is a price with a slip in it.
	const isPriced = split.filter(Boolean).length > entries.length / 2;
	const isSlip = (tail: string): boolean => isErrorCell(tail) || (isPriced && /^\W*\d/.test(tail));
	return entries
		.map((entry, at) => split[at] ?? splitPrice(entry, SEPARATORS, isSlip) ?? entry)
		.map(entry => ({...entry, text: unquote(entry.text), price: entry.price?.replace(/^\((.*)\)$/, '$1')}));
}

const ADD_HEADER =
	'Write a name on each line, or save a table as CSV with a header row such as Name, Kind, Colour, Price.';

/** What lines that are no names look like, how large a share of them gives a list away, and what to say of it. */
const NOT_NAMES: ReadonlyArray<{test: (text: string) => boolean; share: number; found: string}> = [
	{
		test: isFigure,
		share: 0.2,
		found: 'values on lines of their own, but not the name, owner, cost and rent of a .dat file',
	},
	{
		test: text =>
			/[{}[\]<>]|^"[^"]*$|^"?(?:name|short|price|rent\w*|housePrice|owner|pay|format|cash|salary)"?\s*(?::|$)/.test(
				text,
			),
		share: 0,
		found: 'a piece of another format',
	},
	{
		test: text => /[\t|]|;.*;|[,;]\s*-?\d+\s*(?:[,;]|$)|^\W?[\d.]+\s*[,;]/.test(text),
		share: 0,
		found: 'several fields on a line, with no header',
	},
	{
		test: text => /[/\\~^=:;]|^\p{Lu}{3,}-|\d[\s_-]+\d+$|\p{L}-\d+(?:-|$)/u.test(text),
		share: 0.5,
		found: 'lines of several fields, with no header and a separator that is not read',
	},
	{test: text => text.split(' ').length > 7 || /(\S+ ){3}.*\p{L}{5}[.!?]$/u.test(text), share: 0.5, found: 'sentences'},
];

/** A deck of cards is the likeliest thing to be given for a board, as it lies beside one. */
export function refuseCards(names: readonly Cell[], log: ReaderLog): void {
	const speaks = (text: string): boolean => text.split(/\P{L}+/u).some(word => hintOf(word) === 'cardVerb');
	const cards = names.filter(({text}) => text.split(' ').length > 2 && !kindOfName(text) && speaks(text));
	if (cards.length <= names.length / 2) return;
	const message = `found lines that read as cards, as in ${quote(cards[0].text)}. Cards go under "decks" in a native board, such as monopoly convert writes.`;
	log.add({where: cards[0].where, message});
}

function checkNames(entries: readonly Entry[], log: ReaderLog): void {
	for (const {test, share, found} of NOT_NAMES) {
		const odd = entries.filter(({text}) => test(text));
		if (odd.length <= entries.length * share) continue;
		log.add({where: odd[0].where, message: `found ${found}, as in ${quote(odd[0].text)}. ${ADD_HEADER}`});
		return;
	}

	const priced = entries.filter(({price}) => price !== undefined && (parseAmount(price) ?? 0) > 0);
	const prices = priced.map(({price = ''}) => price);
	const isDoubtful = areTooSmall(prices.map(price => parseAmount(price) ?? 0)) || holdsPositions(prices);
	if (priced.length === 0 || !isDoubtful || prices.some(currencyOf)) return;
	const message = `found numbers too small to be surely prices, as in ${quote(prices[0])}. Add a header row that says what they are, such as Name, Price or Name, Set.`;
	log.add({where: priced[0].where, message});
}

/** The spaces of a list, or none if its lines do not look like names. */
export function readLines(all: readonly ListLine[], log: ReaderLog): SpaceRow[] {
	const long = all.find(({text}) => text.length > LIMITS.nameLength * 2 && !COMMENT.test(text));
	if (all.length > LIMITS.mostSpaces * 2) log.add(TOO_MANY_SPACES);
	else if (long) log.add({where: long.where, message: `found ${quote(long.text)}, too long for a name. ${ADD_HEADER}`});
	if (log.hasProblems) return [];

	const lines = all.map(line => ({...line, text: cellText(line.text).replaceAll(/^[,;\s]+|[,;\s]+$/g, '')}));
	const entries = withoutPrices(withoutTags(underHeadings(withoutTrimmings(lines, log))));
	refuseCards(lines, log);
	if (!log.hasProblems) checkNames(entries, log);
	if (log.hasProblems) return [];
	return entries.map(({text, where, endsAt = where, kind, color, price}, number) => {
		// A heading that is not known may name a set, if its spaces turn out to be streets.
		const group = kind === undefined || meaningOfHeading(kind) ? undefined : kind;
		const texts: Partial<Record<ColumnRole, string>> = {name: text, type: kind, group, color, price};
		return {
			number,
			cell: role => ({text: texts[role] ?? '', where: role === 'price' ? endsAt : where}),
			remarks: () => [],
		};
	});
}
