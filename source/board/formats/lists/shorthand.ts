import {quote} from '../../../text/clean.ts';
import {parseAmount} from '../../amounts.ts';
import {isDeedKind, kindOfName, kindOfWord, meaningOfHeading} from '../../words/meanings.ts';
import type {ReaderLog} from '../cells.ts';
import type {ListLine} from './line.ts';

export const BULLET = /^(?:[-*•–]|\d{1,3}[.)])\s+/;
/** Fewer may be names, such as "7. Cadde". */
const FEWEST_BULLETS = 3;

/** "Stations" or "Streets (cheapest first)" with no colon. "Airport" alone in a list is a name. */
function bareHeading(lines: readonly ListLine[], index: number): string | undefined {
	const word = lines[index].text.replace(/ ?\([^()]*\)$/, '');
	const opensParagraph = index === 0 || lines[index].followsGap;
	const hasNamesBelow = lines.at(index + 1)?.followsGap === false;
	const isKind = isDeedKind(kindOfWord(word)) && kindOfName(word) === undefined;
	return isKind && hasNamesBelow && (opensParagraph || word.endsWith('s')) ? word : undefined;
}

/** "Brown: Elm Row, Oak Row" or "Jail = The Dungeon". */
function splitInline(line: ListLine): ListLine[] {
	const [, heading = '', rest = ''] = /^([^:=]+?) ?[:=] ?(.+)$/.exec(line.text) ?? [];
	if (!meaningOfHeading(heading) || parseAmount(rest) !== undefined) return [line];
	return rest
		.split(/[,;](?! ?\W? ?\d)/)
		.map((name, at) => ({...line, text: name.trim(), heading, followsGap: line.followsGap && at === 0}));
}

/** Spells out the shorthand that people use in a list: a title, bare or inline headings, numbers, prices in brackets. */
export function withoutShorthand(all: readonly ListLine[], log: ReaderLog): ListLine[] {
	const title = all.at(0);
	const hasTitle = title !== undefined && /^[^#]*\bmonopoly\b/i.test(title.text);
	if (hasTitle) log.notes.push(`${title.where}: ${quote(title.text)} was taken for a title.`);
	const lines = all.slice(Number(hasTitle));
	const hasBullets = lines.filter(({text}) => BULLET.test(text)).length >= FEWEST_BULLETS;
	return lines.flatMap((line, index) => {
		const heading = bareHeading(lines, index);
		if (heading !== undefined) return [{...line, text: `${heading}:`}];
		const text = (hasBullets ? line.text.replace(BULLET, '') : line.text).replace(
			/ \(([^()]*\p{Sc}[^()]*)\)$/u,
			(whole, price: string) => (parseAmount(price) === undefined ? whole : `, ${price}`),
		);
		return splitInline({...line, text});
	});
}
