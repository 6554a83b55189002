import {quote} from '../../../text/clean.ts';
import {count} from '../../../text/words.ts';
import {isDeedKind} from '../../words/meanings.ts';
import type {ReaderLog} from '../cells.ts';
import {CLASSIC, CLASSIC_KINDS, CLASSIC_STREETS} from './classic.ts';
import type {SpaceDraft} from './draft.ts';

const SIZE = CLASSIC.spaces.length;

/** Classic's own space, for a place that the file leaves empty. */
function classicAt(space: number): SpaceDraft {
	return {name: {text: CLASSIC.spaces[space].name, where: ''}, kind: CLASSIC_KINDS[space]};
}

/** Where numbered spaces stand on Classic, whether they count from 0 or from 1, if they are its streets with gaps between. */
function placesByNumber(drafts: readonly SpaceDraft[]): number[] | undefined {
	const places = [0, 1].map(first => drafts.map(({position}) => (position?.value ?? -1) - first));
	return places.find(
		spaces =>
			spaces.every(
				(space, at) => space >= 0 && space < SIZE && isDeedKind(drafts[at].kind) === isDeedKind(CLASSIC_KINDS[space]),
			) && spaces.filter(space => CLASSIC_KINDS[space] === 'street').length === CLASSIC_STREETS.length,
	);
}

/** Where deeds stand on Classic by their kinds, if they are a whole set of its streets with nothing between. */
function placesByKind(drafts: readonly SpaceDraft[]): number[] | undefined {
	const free: Array<string | undefined> = [...CLASSIC_KINDS];
	const spaces = drafts.map(({kind}) => {
		const space = isDeedKind(kind) || kind === 'go' ? free.indexOf(kind) : -1;
		if (space !== -1) free[space] = undefined;
		return space;
	});
	return spaces.includes(-1) || free.includes('street') ? undefined : spaces;
}

function byPosition(drafts: readonly SpaceDraft[], log: ReaderLog): SpaceDraft[] {
	const sorted = drafts.toSorted((a, b) => (a.position?.value ?? 0) - (b.position?.value ?? 0));
	const repeats = sorted.flatMap(({position}, at) =>
		position && position.value === sorted[at - 1]?.position?.value
			? [{cell: position.cell, holder: sorted[at - 1].name.text}]
			: [],
	);
	for (const {cell, holder} of repeats.slice(0, repeats.length > 3 ? 1 : undefined)) {
		const more = repeats.length > 3 ? ` So do ${repeats.length - 1} more rows repeat a position.` : '';
		log.addProblem(cell, 'position', 'each position once', ` ${quote(holder)} stands there too.${more}`);
	}

	return sorted;
}

function noteGaps(drafts: readonly SpaceDraft[], log: ReaderLog): void {
	const positions = drafts.flatMap(({position}) => position ?? []);
	const steps = positions.slice(1).map(({value, cell}, at) => ({cell, from: positions[at].value, to: value}));
	const gaps = steps.filter(({from, to}) => to > from + 1);
	if (gaps.length === 0 || gaps.length === steps.length) return;
	const [{cell, from, to}] = gaps;
	const more = gaps.length > 1 ? `, with ${count(gaps.length - 1, 'more gap')} after` : '';
	log.notes.push(
		`${cell.where}: the positions jump from ${from} to ${to}${more}. The spaces were closed up. Is a row missing?`,
	);
}

function fromGo(drafts: readonly SpaceDraft[], log: ReaderLog, filled: Set<string>): SpaceDraft[] {
	const go = drafts.findIndex(({kind}) => kind === 'go');
	if (go === -1) {
		filled.add('a Go');
		return [classicAt(0), ...drafts];
	}

	if (go > 0)
		log.notes.push(
			`${drafts[go].name.where}: the board starts at ${quote(drafts[go].name.text)}, and what came before it comes last.`,
		);
	return [...drafts.slice(go), ...drafts.slice(0, go)];
}

/** Many files give the cell and the visitors' side a row each, the one of them after the last space. */
function withOneJail(drafts: readonly SpaceDraft[], log: ReaderLog): SpaceDraft[] {
	const jail = drafts.findIndex(({kind}) => kind === 'jail');
	return drafts.flatMap((draft, at): SpaceDraft[] => {
		if (draft.kind !== 'jail' || at === jail) return [draft];
		const isSpare = drafts.length === SIZE + 1 && (at === SIZE || at === jail + 1);
		log.notes.push(
			`${draft.name.where}: ${quote(draft.name.text)} is a second jail, and was ${isSpare ? 'left out' : 'made a rest'}.`,
		);
		return isSpare ? [] : [{...draft, kind: 'rest'}];
	});
}

/** The spaces in their order from Go, with any that Classic puts between them. */
export function inBoardOrder(drafts: readonly SpaceDraft[], log: ReaderLog, filled: Set<string>): SpaceDraft[] {
	const sorted = byPosition(drafts, log);
	const places = sorted.length < SIZE ? (placesByNumber(sorted) ?? placesByKind(sorted)) : undefined;
	if (places) {
		filled.add(`the ${count(SIZE - sorted.length, 'space')} between the file's`);
		return CLASSIC.spaces.map((_, space) => sorted[places.indexOf(space)] ?? classicAt(space));
	}

	noteGaps(sorted, log);
	return withOneJail(fromGo(sorted, log, filled), log);
}
