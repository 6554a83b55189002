import {clean} from '../../../base/clean.ts';
import {count, list} from '../../../base/words.ts';
import type {SpaceDocument} from '../../schema.ts';
import type {NamedKind} from '../../words/language.ts';
import type {ReaderLog, Source, SpaceEntry} from '../source.ts';
import {
	CLASSIC,
	CLASSIC_TAXES,
	DECK_NAMES,
	decksFor,
	FORTUNE_DECKS,
	scaled,
	scaleOf,
	type SpaceDraft,
} from './classic.ts';
import {companyFigures, setKeysFor, streetFigures} from './deeds.ts';
import {inBoardOrder} from './order.ts';

type Keys = Omit<SpaceDocument, 'name'>;

const COUNTED: ReadonlyArray<readonly [kinds: readonly NamedKind[], noun: string, plural?: string]> = [
	[['street'], 'street'],
	[['station'], 'station'],
	[['utility'], 'utility', 'utilities'],
	[['chance', 'chest', 'fortune'], 'card space'],
	[['tax'], 'tax', 'taxes'],
	[['jail'], 'jail'],
];

/** What a space that is not for sale does. It is the `nth` of its kind. */
function effectOf(draft: SpaceDraft, nth: number, scale: number, filled: Set<string>): Keys {
	switch (draft.kind) {
		case 'tax':
			if (draft.amount === undefined) filled.add('taxes');
			return {pay: draft.amount ?? scaled(CLASSIC_TAXES[nth % CLASSIC_TAXES.length], scale)};
		case 'chance':
		case 'chest':
			filled.add('the cards');
			return {draw: DECK_NAMES[draft.kind]};
		case 'fortune':
			return {draw: DECK_NAMES.fortune};
		case 'wait':
			return {wait: draft.amount ?? 1};
		case 'jail':
			return {jail: true};
		case 'goToJail':
			return {goToJail: true};
		case 'parking':
			return {jackpot: true};
		case 'go':
		case 'street':
		case 'station':
		case 'utility':
		case 'card':
		case 'rest':
			return {};
	}
}

/** Spaces that say only "card" take turns at the two decks, as Classic's do. */
function withDecksChosen(drafts: readonly SpaceDraft[]): SpaceDraft[] {
	let cards = 0;
	return drafts.map(draft =>
		draft.kind === 'card' ? {...draft, kind: cards++ % 2 === 0 ? 'chest' : 'chance'} : draft,
	);
}

function describeReading(kinds: readonly NamedKind[], scale: number, filled: ReadonlySet<string>): string {
	const counts = COUNTED.flatMap(([some, noun, plural]) => {
		const number = kinds.filter(kind => some.includes(kind)).length;
		return number > 0 ? [count(number, noun, plural)] : [];
	});
	const source = `Filled in from Classic${scale === 1 ? '' : `, at ${scale} times its amounts`}`;
	return `Read ${list(counts) || 'no property'}, to play by Classic's rules. ${source}: ${[...filled].join(', ') || 'nothing'}.`;
}

/** Makes a whole game of the spaces that a list or a table gives. What it leaves out comes from Classic, with a note. */
export function completeFromClassic(given: readonly SpaceDraft[], log: ReaderLog): Source {
	const filled = new Set<string>();
	const drafts = withDecksChosen(inBoardOrder(given, log, filled));
	const kinds = drafts.map(({kind}) => kind);
	const ofKind = (kind: NamedKind): SpaceDraft[] => drafts.filter(draft => draft.kind === kind);
	const streets = ofKind('street');
	const pricesOf = (some: readonly SpaceDraft[]): number[] => some.flatMap(({price}) => price ?? []);
	const scale = scaleOf(pricesOf(pricesOf(streets).length > 0 ? streets : drafts));
	const sets = setKeysFor(streets, filled);
	const deeds: Partial<Record<NamedKind, Keys[]>> = {
		street: streetFigures(streets, scale, filled).map((figures, at) => ({...sets[at], ...figures})),
		station: companyFigures(ofKind('station'), scale, filled),
		utility: companyFigures(ofKind('utility'), scale, filled),
	};
	if (deeds.utility?.at(0)?.rentBy === 'owned')
		log.notes.push("A utility's rent is too large to be for each pip of the dice, so it is paid as it stands.");

	const entries = drafts.map((draft): SpaceEntry => {
		const {name, kind, owner, heading, places} = draft;
		const nth = ofKind(kind).indexOf(draft);
		const keys = deeds[kind]?.[nth] ?? effectOf(draft, nth, scale, filled);
		const short = draft.short ?? CLASSIC.spaces.find(space => space.name === clean(name.text))?.short;
		return {
			space: {name: name.text, ...(short && {short}), ...keys, ...(owner && {owner})},
			heading,
			places: {...places, name: name.where},
		};
	});

	const {cash, salary, jailFine} = CLASSIC.rules;
	const rules = {cash: scaled(cash, scale), salary: scaled(salary, scale), jailFine: scaled(jailFine, scale)};
	const unstated = (['cash', 'salary'] as const).filter(rule => log.rules[rule] === undefined);
	if (unstated.length > 0) filled.add(list(unstated.map(rule => `the ${rule}`)));
	log.notes.push(describeReading(kinds, scale, filled));
	const decks = [...decksFor(kinds, scale), ...(kinds.includes('fortune') ? FORTUNE_DECKS : [])];
	return log.toSource(entries, {rulesFrom: 'classic', rules, decks});
}
