import {quote} from '../../../base/clean.ts';
import {count} from '../../../base/words.ts';
import {describePlace, NOWHERE} from '../../file-place.ts';
import {formatProblem, type Problem} from '../../problems.ts';
import {isDeedKind} from '../../words/meanings.ts';
import type {Cell, ReaderLog} from '../source.ts';
import type {SpaceRow} from '../tables/sheet.ts';
import {CLASSIC, CLASSIC_KINDS, CLASSIC_STREETS, type SpaceDraft} from './classic.ts';

type Numbered<Item> = {readonly item: Item; readonly cell: Cell; readonly position: number};

const SIZE = CLASSIC.spaces.length;

/** The items by their positions. There are none if the file gives none, or gives one that cannot be used. */
function byPosition<Item>(
	items: readonly Item[],
	cellOf: (item: Item) => Cell | undefined,
	log: ReaderLog,
): Array<Numbered<Item>> {
	if (!items.some(item => cellOf(item)?.text)) return [];
	const numbered = items.flatMap(item => {
		const cell = cellOf(item);
		const position = cell && log.number(cell, 'position');
		return cell && position !== undefined ? [{item, cell, position}] : [];
	});
	numbered.sort((a, b) => a.position - b.position);
	const repeats = numbered.filter(({position}, at) => position === numbered[at - 1]?.position);
	for (const {cell} of repeats) log.refuse(cell, 'position', 'each position once');
	return numbered.length === items.length && repeats.length === 0 ? numbered : [];
}

/** The first place where the positions skip a space. Even steps, as in 10, 20, 30, skip none. */
function findGap(numbered: ReadonlyArray<Numbered<unknown>>): Problem | undefined {
	const steps = numbered.slice(1).map(({position}, at) => position - numbered[at].position);
	const least = Math.min(...steps);
	const at = steps.findIndex(step => step > least);
	if (at === -1) return undefined;
	const [before, after] = numbered.slice(at);
	return {where: after.cell.where, message: `the positions jump from ${before.position} to ${after.position}.`};
}

/** The rows of an original game's sheet by their positions, if they have any. Those games close a gap up. */
export function inGivenOrder(rows: readonly SpaceRow[], log: ReaderLog): readonly SpaceRow[] {
	const numbered = byPosition(rows, ({cell}) => cell('id'), log);
	const gap = findGap(numbered);
	if (gap) log.notes.push(`${formatProblem(gap)} Is a row missing?`);
	return numbered.length > 0 ? numbered.map(({item}) => item) : rows;
}

/** Classic's own space, for a place that the file leaves empty. */
function classicAt(space: number): SpaceDraft {
	return {name: {text: CLASSIC.spaces[space].name, where: NOWHERE}, kind: CLASSIC_KINDS[space]};
}

/** Where numbered spaces stand on Classic, whether they count from 0 or from 1, if they are its streets with gaps between. */
function placesByNumber(numbered: ReadonlyArray<Numbered<SpaceDraft>>): number[] | undefined {
	const places = [0, 1].map(first => numbered.map(({position}) => position - first));
	return places.find(
		spaces =>
			spaces.every(
				(space, at) =>
					space >= 0 && space < SIZE && isDeedKind(numbered[at].item.kind) === isDeedKind(CLASSIC_KINDS[space]),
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

function fromGo(drafts: readonly SpaceDraft[], log: ReaderLog, filled: Set<string>): SpaceDraft[] {
	const go = drafts.findIndex(({kind}) => kind === 'go');
	if (go === -1) {
		filled.add('a Go');
		return [classicAt(0), ...drafts];
	}

	if (go > 0)
		log.notes.push(
			`${describePlace(drafts[go].name.where)}: the board starts at ${quote(drafts[go].name.text)}, and what came before it comes last.`,
		);
	return [...drafts.slice(go), ...drafts.slice(0, go)];
}

/** Many files call both corners "jail". If none is Go to Jail, the second sends players to the first. */
function withOneJail(drafts: readonly SpaceDraft[], log: ReaderLog): readonly SpaceDraft[] {
	const [jail, second, third] = drafts.filter(({kind}) => kind === 'jail');
	const sender = drafts.find(({kind}) => kind === 'goToJail');
	const refuse = ({name}: SpaceDraft, expected: string): void =>
		log.add({where: name.where, message: `found ${quote(name.text)}, expected ${expected}.`});
	if (sender && !jail) refuse(sender, 'a Jail on the board too');
	if (!second) return drafts;
	if (sender ?? third) refuse(third ?? second, 'only one jail. Delete it, or give it another kind');
	log.notes.push(
		`${describePlace(second.name.where)}: ${quote(second.name.text)} is a second jail, so it sends players to the first.`,
	);
	return drafts.map(draft => (draft === second ? {...draft, kind: 'goToJail'} : draft));
}

/** The spaces in their order from Go, with any that Classic puts between them. */
export function inBoardOrder(
	drafts: readonly SpaceDraft[],
	log: ReaderLog,
	filled: Set<string>,
): readonly SpaceDraft[] {
	const numbered = byPosition(drafts, ({position}) => position, log);
	const sorted = numbered.length > 0 ? numbered.map(({item}) => item) : drafts;
	const gap = findGap(numbered);
	const places = sorted.length >= SIZE ? undefined : gap ? placesByNumber(numbered) : placesByKind(sorted);
	if (places) {
		filled.add(`the ${count(SIZE - sorted.length, 'space')} between the file's`);
		return CLASSIC.spaces.map((_, space) => sorted[places.indexOf(space)] ?? classicAt(space));
	}

	if (gap) log.add({...gap, message: `${gap.message} Add the spaces between, or number the rows without a gap.`});
	return withOneJail(fromGo(sorted, log, filled), log);
}
