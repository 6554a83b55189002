import {BANK, NOBODY} from '../../engine/index.ts';
import {clean, fold, quote} from '../../text/clean.ts';
import {wholeNumber} from '../fields.ts';
import {LIMITS} from '../limits.ts';
import type {Cell, Extras, ReaderLog, SpaceEntry} from './cells.ts';
import type {Source} from './source.ts';

/** A space as the .dat format gives it, or a sheet with the same four columns. */
export type OwnerRow = {
	readonly name: Cell;
	/** Without one, a space is for sale if it has a cost. */
	readonly owner: Cell | undefined;
	readonly cost: Cell;
	readonly rent: Cell;
	readonly extras?: Extras;
};

const CHANCE_PRIZE = 50;

function readRow({name, owner: ownerCell, cost, rent, extras}: OwnerRow, index: number, log: ReaderLog): SpaceEntry {
	const places = {
		...extras?.places,
		name: name.where,
		owner: ownerCell?.where ?? name.where,
		price: cost.where,
		rent: rent.where,
		pay: rent.where,
	};
	const problemsBefore = log.problems.length;
	const given = ownerCell && log.number(ownerCell, 'owner', wholeNumber(NOBODY, LIMITS.players));
	const isSound = log.problems.length === problemsBefore;
	const price = log.optionalNumber(cost, 'cost');
	const owner = given ?? (price > 0 ? BANK : NOBODY);
	const base = {name: name.text, ...extras?.keys};
	if (owner === NOBODY || !isSound) {
		const fee = log.optionalNumber(rent, 'rent');
		if (index > 0 && isSound && price > 0)
			log.notes.push(`${cost.where}: ${quote(name.text)} cannot be owned, so its cost is ignored.`);
		return {space: fee > 0 && index > 0 ? {...base, pay: fee} : base, places};
	}

	if (cost.text === '') log.addProblem(cost, 'cost', 'the price of a space that can be owned');
	const space = {...base, price, rent: log.number(rent, 'rent'), ...(owner > BANK && {owner})};
	if (index > 0) return {space, places};
	if (price > 0) log.notes.push(`${name.where}: the first space is always Go, so ${quote(name.text)} is not for sale.`);
	return {space: base, places};
}

/** Reads rows that play by the Seattle rules, where a space's kind follows from its owner and its name. */
export function readOwnerRows(rows: readonly OwnerRow[], log: ReaderLog): Source {
	const entries = rows.map((row, index) => readRow(row, index, log));
	const isChance = ({space}: SpaceEntry, index: number): boolean =>
		index > 0 && space.price === undefined && fold(clean(space.name)) === 'chance';
	const rests = entries.flatMap((entry, index) => {
		const {price, pay} = entry.space;
		return price === undefined && pay === undefined && !isChance(entry, index) ? [index] : [];
	});
	const named = rests.filter(index => /chapel|dean/i.test(entries[index].space.name));
	const targets = named.length > 0 ? named : rests.filter(index => index > 0);

	const firstChance = entries.find(isChance);
	if (firstChance && targets.length === 0) {
		const message =
			'found a Chance with nowhere to send players, expected a Chapel, a Dean or another rest besides Go.';
		log.problems.push({where: firstChance.places.name, message});
	}

	const roll = [
		{faces: [1, 2, 3], collect: CHANCE_PRIZE},
		...(targets.length > 0 ? [{faces: [4, 5, 6], jump: targets}] : []),
	];
	const withChance = entries.map((entry, index) =>
		isChance(entry, index) ? {...entry, space: {name: entry.space.name, ...rows[index].extras?.keys, roll}} : entry,
	);
	return log.toSource(withChance, {rulesFrom: 'seattle'});
}
