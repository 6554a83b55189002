import {quote} from '../../../text/clean.ts';
import {kindOfName, meaningOfHeading} from '../../words/meanings.ts';
import type {ReaderLog} from '../cells.ts';
import type {ListLine} from './line.ts';

const MARKED = /^(?:#+\s*(.+?):?|(.+):|[*=_-]{2,}\s*(.+?):?\s*[*=_-]{2,}|\[(.+)\])[,;\s]*$/;

/** The heading that a line is marked as. Only a colon makes one of a word that means nothing. */
export function markedHeading(text: string): string | undefined {
	const marked = MARKED.exec(text)?.slice(1).find(Boolean);
	const hasColon = text.endsWith(':') && !text.startsWith('#');
	return marked !== undefined && (hasColon || meaningOfHeading(marked)) ? marked : undefined;
}

/** A heading is a word for a kind or a colour that is marked as one, or that opens each paragraph of the list. */
function headingsOf(lines: readonly ListLine[]): Array<string | undefined> {
	const opens = (index: number): boolean => index === 0 || lines[index].followsGap;
	const isBare = ({text}: ListLine): boolean =>
		kindOfName(text) === undefined && meaningOfHeading(text)?.kind !== undefined && !/\s\S+\s/.test(text);
	const openers = lines.filter((_, index) => opens(index));
	const hasBareHeadings =
		openers.filter(isBare).length >= Math.max(2, openers.length - 1) && openers.length <= lines.length / 2;
	return lines.map((line, index) => {
		if (MARKED.test(line.text)) return markedHeading(line.text);
		return hasBareHeadings && opens(index) && isBare(line) ? line.text : undefined;
	});
}

/** The lines without their headings, each with the one that it stood under. */
export function underHeadings(lines: readonly ListLine[], log: ReaderLog): readonly ListLine[] {
	const headings = headingsOf(lines);
	if (!headings.some(heading => heading !== undefined && meaningOfHeading(heading))) return lines;
	// One line alone above the first heading is a title, unless it is the start.
	const hasTitle = headings[0] === undefined && headings[1] !== undefined && kindOfName(lines[0].text) === undefined;
	if (hasTitle && !lines[0].text.startsWith('#'))
		log.notes.push(`${lines[0].where}: ${quote(lines[0].text)} was taken for a title.`);
	let heading: string | undefined;
	return lines.flatMap((line, index) => {
		if (hasTitle && index === 0) return [];
		heading = headings[index] ?? heading;
		return headings[index] === undefined
			? [{...line, heading: line.heading ?? heading, followsGap: heading === undefined && line.followsGap}]
			: [];
	});
}
