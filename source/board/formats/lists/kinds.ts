import {currencyFrom} from '../../amounts.ts';
import {colorOfWord, isDeedKind, isNeverSold, kindOfWord, meaningOfHeading} from '../../words/meanings.ts';
import type {ReaderLog} from '../cells.ts';
import {completeFromClassic} from '../completion/complete.ts';
import {kindFrom, type SpaceDraft} from '../completion/draft.ts';
import type {Source} from '../source.ts';
import type {Item} from './fill-in.ts';
import type {ListLine} from './line.ts';

const TAG = /(?:\s*[,;\t|:]\s*|\s+[-–—]\s+)([\p{L}_ ]+?)(?=\s*(?:[,;\t|:]|\s[-–—]\s|$))|\s+\(([\p{L}_ ]+)\)/gu;

function untag(line: ListLine): ListLine {
	let {heading, color} = line;
	const text = line.text.replaceAll(TAG, (whole, after?: string, bracketed?: string) => {
		const word = after ?? bracketed ?? '';
		if (colorOfWord(word)) color = word;
		else if (kindOfWord(word)) heading = word;
		else return whole;
		return '';
	});
	return {...line, text, heading, color};
}

/** Takes colours and kinds off the names, as in "Park Road, brown". One "Hall, Green" alone is only a name. */
export function withoutTags(lines: readonly ListLine[]): readonly ListLine[] {
	const bare = lines.map(untag);
	const colors = bare.flatMap(({color}) => color ?? []).map(colorOfWord);
	const isTagged =
		new Set(colors).size < colors.length ||
		bare.filter(({text}, at) => text !== lines[at].text).length > lines.length / 2 ||
		bare.filter(({heading}) => /station|utility/.test(kindOfWord(heading ?? '') ?? '')).length > 1 ||
		lines.some(({heading, text}) => heading !== undefined || isNeverSold(text));
	return isTagged ? bare : lines;
}

/** Whether the list says what its spaces are, or has one that must not be sold. Otherwise every name is a property. */
export function hasKinds(items: readonly Item[]): boolean {
	return items.some(
		({name, price, heading}) => heading !== undefined || (isNeverSold(name.text) && price?.text !== '0'),
	);
}

export function readKinds(items: readonly Item[], log: ReaderLog): Source {
	const drafts = items.map(({name, price, heading, color: tag}): SpaceDraft => {
		const amount = price?.text ? log.number(price, 'price') : undefined;
		const meaning = meaningOfHeading(heading ?? '');
		const color = tag ?? meaning?.color;
		// A name under "Streets:" is a street even if it sounds like a station, but Jail is Jail wherever it stands.
		const isLikeStreet = (color ?? meaning) !== undefined && !isNeverSold(name.text);
		const kind =
			kindFrom({name: name.text, word: heading, isPriced: false, isLikeStreet}) ?? (amount === 0 ? 'rest' : 'street');
		const figure = amount === 0 ? undefined : amount;
		const where = price?.where ?? name.where;
		return {
			name,
			kind,
			heading: tag !== undefined && kind === 'street' ? (heading ?? tag) : heading,
			color,
			...(isDeedKind(kind) ? {price: figure} : {amount: figure}),
			places: {price: where, pay: where},
		};
	});
	return completeFromClassic(drafts, currencyFrom(items.map(({price}) => price?.text ?? '')), log);
}
