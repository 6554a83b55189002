import type {Deed} from '../../../engine/index.ts';
import {range} from '../../../math/numbers.ts';
import type {SpaceDocument} from '../../schema.ts';
import {median} from '../../suited-money.ts';
import {colorOfWord} from '../../words/meanings.ts';
import {asFarAlong, CLASSIC_STREETS, classicDeeds, scaled} from './classic.ts';
import type {SpaceDraft} from './draft.ts';

type Figures = Omit<SpaceDocument, 'name'>;

/** The street of Classic that is nearest in price, and then in rent. */
function nearestStreet(price: number, rent: number | undefined): Deed {
	const gap = (deed: Deed): number => Math.abs(deed.price - price) * 1000 + Math.abs(deed.rents[0] - (rent ?? 0));
	return CLASSIC_STREETS.reduce((best, deed) => (gap(deed) < gap(best) ? deed : best));
}

/** A missing price is Classic's for that colour, or else for that far along the board, without leaving the prices on either side of it. */
function priceAt(streets: readonly SpaceDraft[], at: number, scale: number): number {
	const colorOf = ({set, color}: SpaceDraft): string | undefined => colorOfWord(set ?? color ?? '');
	const fellows = streets.filter(street => colorOf(street) === colorOf(streets[at]));
	const models = CLASSIC_STREETS.filter(({group}) => group === colorOf(streets[at]));
	const model =
		models.length > 0
			? asFarAlong(models, fellows.indexOf(streets[at]), fellows.length)
			: asFarAlong(CLASSIC_STREETS, at, streets.length);
	const usual = scaled(model.price, scale);
	const before = streets.slice(0, at).findLast(({price}) => price !== undefined)?.price ?? 0;
	const after = streets.slice(at).find(({price}) => price !== undefined)?.price ?? Infinity;
	return median([before, usual, after]);
}

/** Rents that are not given are the model's, kept between those that are. */
function streetRents(given: SpaceDraft['rents'] = [], length: number, model: readonly number[]): number[] {
	const rents: number[] = [];
	for (const houses of range(0, length)) {
		const least = houses === 0 ? 0 : rents[houses - 1] + rents[0] * (houses === 1 ? 2 : 1);
		const most = given.slice(houses).find(rent => rent !== undefined) ?? Infinity;
		rents.push(given[houses] ?? Math.min(most, Math.max(least, model[houses])));
	}

	return rents;
}

export function streetFigures(streets: readonly SpaceDraft[], scale: number, filled: Set<string>): Figures[] {
	const longest = Math.max(...streets.map(({rents = []}) => rents.findLastIndex(rent => rent !== undefined) + 1));
	const length = longest > 1 ? longest : CLASSIC_STREETS[0].rents.length;
	return streets.map((street, at) => {
		const price = street.price ?? priceAt(streets, at, scale);
		const twin = streets.length === CLASSIC_STREETS.length ? CLASSIC_STREETS[at] : undefined;
		const model =
			twin && scaled(twin.price, scale) === price
				? twin
				: nearestStreet(price / scale, (street.rents?.[0] ?? 0) / scale);
		if (street.price === undefined) filled.add('prices');
		if (street.rents?.[0] === undefined) filled.add('rents');
		if (range(1, length).some(houses => street.rents?.[houses] === undefined)) filled.add('rents with houses');
		if (street.housePrice === undefined) filled.add('house prices');
		const modelRents = model.rents.map(rent => scaled(rent, price / model.price));
		return {
			price,
			rent: streetRents(street.rents, length, modelRents),
			housePrice: street.housePrice ?? scaled(model.housePrice, scale),
		};
	});
}

/** A station or a utility. One rent is the first step of Classic's, and several are all the steps. */
export function companyFigures(
	{kind, price: givenPrice, rents = []}: SpaceDraft,
	scale: number,
	filled: Set<string>,
): Figures {
	const [model] = classicDeeds(kind);
	const price = givenPrice ?? scaled(model.price, scale);
	// A utility's rent is for each pip, so a large figure there is some other thing.
	const given = [...new Set(rents.filter(rent => rent !== undefined))].filter(
		rent => kind === 'station' || rent <= price / 6,
	);
	if (givenPrice === undefined) filled.add('prices');
	if (given.length < 2) filled.add(`a ${kind}'s rents`);
	const ratio = given.length === 1 ? given[0] / model.rents[0] : price / model.price;
	return {
		group: model.group,
		price,
		rent: given.length > 1 ? given : model.rents.map(rent => scaled(rent, ratio)),
		rentBy: model.rentBy,
	};
}
