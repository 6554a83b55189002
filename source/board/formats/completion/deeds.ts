import {range} from '../../../base/numbers.ts';
import type {Deed} from '../../../game/engine/index.ts';
import {colorNamedBy} from '../../colors.ts';
import type {SpaceDocument} from '../../schema.ts';
import {median} from '../../suited-money.ts';
import {colorOfWord, foldWord} from '../../words/meanings.ts';
import {asFarAlong, CLASSIC_STREETS, classicDeeds, paintOf, scaled, type SpaceDraft} from './classic.ts';

type Figures = Omit<SpaceDocument, 'name'>;

/** The street of Classic that is nearest in price, and then in rent. */
function nearestStreet(price: number, rent: number | undefined): Deed {
	const gap = (deed: Deed): number => Math.abs(deed.price - price) * 1000 + Math.abs(deed.rents[0] - (rent ?? 0));
	return CLASSIC_STREETS.reduce((best, deed) => (gap(deed) < gap(best) ? deed : best));
}

/** A missing price is Classic's for that colour, or else for that far along the board, without leaving the prices on either side of it. */
function priceAt(
	streets: readonly SpaceDraft[],
	colors: ReadonlyArray<string | undefined>,
	at: number,
	scale: number,
): number {
	const fellows = streets.filter((_, other) => colors[other] === colors[at]);
	const models = CLASSIC_STREETS.filter(({group}) => group === colors[at]);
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
	const colors = streets.map(({set, color}) => colorOfWord(set ?? color ?? ''));
	return streets.map((street, at) => {
		const price = street.price ?? priceAt(streets, colors, at, scale);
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

/** A utility's rent is for each pip of the dice. One above this share of its price must be the whole rent. */
const MOST_FOR_A_PIP = 1 / 15;

/** The rents that a station or a utility gives. Where the columns of houses count those that are owned, the bare rent is no step. */
export function stepsOf({rents = []}: SpaceDraft): number[] {
	const given = rents.filter(rent => rent !== undefined);
	return [...new Set(given[0] >= given[1] ? given.slice(1) : given)];
}

/** The stations, or the utilities. One rent is the first step of Classic's, and several are all the steps. */
export function companyFigures(companies: readonly SpaceDraft[], scale: number, filled: Set<string>): Figures[] {
	const isFlat = companies.some(
		company => company.kind === 'utility' && stepsOf(company)[0] > (company.price ?? Infinity) * MOST_FOR_A_PIP,
	);
	return companies.map(company => {
		const [model] = classicDeeds(company.kind);
		const price = company.price ?? scaled(model.price, scale);
		const steps = stepsOf(company);
		const isWhole = steps.length > (isFlat ? 0 : 1);
		if (company.price === undefined) filled.add('prices');
		if (!isWhole) filled.add(`a ${company.kind}'s rents`);
		const ratio = steps.length === 1 ? steps[0] / model.rents[0] : price / model.price;
		const rent = isWhole ? steps : model.rents.map(step => scaled(step, ratio));
		return {group: model.group, price, rent, rentBy: isFlat ? 'owned' : model.rentBy};
	});
}

/** Each street's group and colour. Colour means the set, unless the set is given as well. */
export function setKeysFor(streets: readonly SpaceDraft[], filled: Set<string>): Figures[] {
	const words = streets.map(({set, color}) => set ?? color);
	if (streets.length === CLASSIC_STREETS.length && words.every(word => word === undefined)) {
		filled.add('the colour sets');
		return CLASSIC_STREETS.map(({group}) => ({group}));
	}

	const keyOf = (word: string): string => foldWord(word) || word;
	const spellings = new Map(
		words.flatMap(word => (word === undefined ? [] : [[keyOf(word), word] as const])).reverse(),
	);
	const colors = [...spellings.values()].map(colorOfWord);
	return words.map((word, at) => {
		if (word === undefined) return {};
		const color = colorOfWord(word);
		// Green and DarkGreen are two sets, though both are painted green.
		const isOnlyOne = colors.filter(other => other === color).length === 1;
		const group = color && isOnlyOne ? color : (spellings.get(keyOf(word)) ?? word);
		const isLighter = color === 'blue' && colors.includes('dark blue') && !colors.includes('light blue');
		const paint = isLighter ? 'sky' : (paintOf(streets[at].color ?? '') ?? paintOf(word));
		return {group, ...(paint !== undefined && paint !== colorNamedBy(group) && {color: paint})};
	});
}
