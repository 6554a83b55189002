import type {SpaceKind} from '../../words/language.ts';
import {isDeedKind, kindOfName, kindOfWord, meaningOfHeading} from '../../words/meanings.ts';
import type {Cell} from '../cells.ts';

/** A space as far as its file describes it. Classic supplies the rest. */
export type SpaceDraft = {
	readonly name: Cell;
	readonly kind: SpaceKind;
	readonly heading?: string;
	readonly position?: {readonly value: number; readonly cell: Cell};
	readonly set?: string;
	readonly color?: string;
	readonly short?: string;
	readonly owner?: number;
	readonly price?: number;
	/** From the bare rent up, with a hole for each that is not given. */
	readonly rents?: ReadonlyArray<number | undefined>;
	readonly housePrice?: number;
	/** A tax's fee, a wait's turns, the salary at Go or the jail's fine. */
	readonly amount?: number;
	/** Where each key came from, as in `SpaceEntry`. */
	readonly places?: Readonly<Record<string, string>>;
};

/** Files use these words loosely, as "Jail" for Go to Jail or "Card" for either deck. */
const LOOSE: ReadonlySet<SpaceKind> = new Set(['jail', 'card', 'rest']);

type Signs = {
	readonly name: string;
	/** What a column of kinds or a heading calls it. */
	readonly word?: string;
	readonly set?: string;
	readonly isPriced: boolean;
	/** Whether it has a colour or houses, as no station does. */
	readonly isLikeStreet: boolean;
};

/** A kind comes from a column or a heading, or else from the name. */
export function kindFrom({name, word = '', set = '', isPriced, isLikeStreet}: Signs): SpaceKind | undefined {
	const stated = meaningOfHeading(word)?.kind;
	const named = kindOfName(name);
	const grouped = kindOfWord(set);
	if (stated === 'street') {
		// "Property" is often said of every deed.
		if (grouped === 'station' || grouped === 'utility') return grouped;
		return named && !isLikeStreet && (isDeedKind(named) || !isPriced) ? named : stated;
	}

	if (stated)
		return LOOSE.has(stated) && named && !isDeedKind(named) && (stated !== 'rest' || named !== 'tax') ? named : stated;
	if (named && !isDeedKind(named)) return named;
	return grouped ?? (isLikeStreet ? 'street' : named);
}
