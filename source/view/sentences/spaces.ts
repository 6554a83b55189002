import {briefMoney, money} from '../../base/money.ts';
import {capitalize, count, list} from '../../base/words.ts';
import {fillBlanks} from '../../board/card-blanks.ts';
import {
	BANK,
	countOwned,
	deedAt,
	houseLimit,
	isHotel,
	mortgageValue,
	NOBODY,
	rentAt,
	rentFor,
	type Board,
	type Effect,
	type Game,
} from '../../game/engine/index.ts';
import {setsOf} from '../sets.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

/** A line of a deed or an account. */
export type Figure = {
	readonly label: string;
	/** For a small card. */
	readonly short?: string;
	/** Whether it is of the land itself, and not a rent or a house. */
	readonly isLand?: boolean;
	readonly value: string;
	/** Values that explain themselves after the short label, with the fullest first. */
	readonly wordings?: readonly string[];
	readonly isCurrent?: boolean;
	/** For a rent with buildings: how many. */
	readonly houses?: number;
};

/** "house 2", or "a hotel". */
export function nameBuilding(board: Board, level: number): string {
	return isHotel(board, level) ? 'a hotel' : `house ${level}`;
}

/** "2 houses", or "a hotel". */
export function countBuildings(board: Board, level: number): string {
	return isHotel(board, level) ? 'a hotel' : count(level, 'house');
}

/** Buildings that went up or came down, each given by its level on its street: "8 houses and 2 hotels". */
export function listBuildings(board: Board, levels: readonly number[]): string {
	const hotels = levels.filter(level => isHotel(board, level)).length;
	const houses = levels.length - hotels;
	return list([...(houses > 0 ? [count(houses, 'house')] : []), ...(hotels > 0 ? [count(hotels, 'hotel')] : [])]);
}

/** A property's rent as it stands. */
export function describeRent(game: Game, space: number): string {
	if (game.state.mortgaged[space] === 1) return 'mortgaged';
	return deedAt(game.board, space).rentBy === 'dice'
		? `${rentAt(game, space, 1)}× dice`
		: briefMoney(game.board, rentAt(game, space));
}

/** Which of an owned property's rents applies. */
export function currentRent({board, state}: Game, space: number): number {
	const {rents, rentBy, set} = deedAt(board, space);
	return rentBy === 'houses'
		? state.houses[space]
		: Math.min(countOwned(state, state.owner[space], set), rents.length) - 1;
}

function rentFigures(game: Game, space: number): Figure[] {
	const {board, state} = game;
	const deed = deedAt(board, space);
	const {rents, rentBy, group, set} = deed;
	const isEarning = state.owner[space] !== BANK && state.mortgaged[space] === 0;
	const current = isEarning ? currentRent(game, space) : undefined;
	if (rentBy !== 'houses') {
		return rents
			.slice(0, set.length)
			.map((rent, index) => ({
				label: `With ${index + 1} owned`,
				short: `Own ${index + 1}`,
				value: rentBy === 'dice' ? `${rent}× dice` : briefMoney(board, rent),
				isCurrent: index === current,
			}));
	}

	return rents.slice(0, houseLimit(board, space) + 1).map((rent, houses) => {
		const figure = {value: briefMoney(board, rent), isCurrent: houses === current};
		if (houses > 0) {
			const short = isHotel(board, houses) ? 'Hotel' : '▲'.repeat(houses);
			return {...figure, label: `With ${countBuildings(board, houses)}`, short, houses};
		}

		if (!group) return {...figure, label: 'Rent'};
		const doubled = briefMoney(board, rentFor(deed, 0, set.length, 0));
		const wordings = ['full set', 'set'].map(words => `${figure.value}, ${words} ${doubled}`);
		return {...figure, label: 'Rent, whole set', short: 'Rent', value: `${figure.value}, ${doubled}`, wordings};
	});
}

export function deedFigures(game: Game, space: number): Figure[] {
	const {board} = game;
	const {price, housePrice} = deedAt(board, space);
	return [
		{label: 'Price', isLand: true, value: briefMoney(board, price)},
		...rentFigures(game, space),
		...(houseLimit(board, space) > 0
			? [{label: 'House price', short: 'Each ▲', value: briefMoney(board, housePrice)}]
			: []),
		...(board.rules.mortgages
			? [{label: 'Mortgage', short: 'Mtg', isLand: true, value: briefMoney(board, mortgageValue(game, space))}]
			: []),
	];
}

/** "for sale", or "owned by Ann, with 2 houses". */
export function describeOwnership(game: Game & SeatedBoard, space: number): string {
	const {owner, houses, mortgaged} = game.state;
	const {group} = deedAt(game.board, space);
	const parts = [
		group && `in the ${group} set`,
		owner[space] === BANK ? 'for sale' : `owned by ${nameOf(game, owner[space])}`,
		houses[space] > 0 && `with ${countBuildings(game.board, houses[space])}`,
		mortgaged[space] === 1 && 'mortgaged',
	];
	return parts.filter(Boolean).join(', ');
}

/** What a card does, whatever its own text says. */
export function describeCard(board: Board, card: number): string {
	const {isRelease, effects} = board.cards[card];
	return isRelease ? 'Keep this card to leave jail.' : `${capitalize(phraseAll(board, effects))}.`;
}

export function cardText(board: Board, card: number): string {
	const {text, effects} = board.cards[card];
	return text === undefined ? describeCard(board, card) : fillBlanks(board, text, effects);
}

/** A space's effects, without a jackpot that the rules leave empty. */
export function activeEffects({spaces, rules}: Board, space: number): Effect[] {
	return spaces[space].effects.filter(({kind}) => kind !== 'jackpot' || rules.jackpot);
}

/** What happens on a space that is not a property. */
export function describeEffects(board: Board, space: number): string {
	const effects = activeEffects(board, space);
	if (space === board.jail && effects.length === 0) return 'Only a visit, unless you are sent here.';
	const salary = space === 0 ? [`Collect ${money(board, board.rules.salary)} on passing or landing here.`] : [];
	const sentences = effects.length > 0 ? [...salary, `${capitalize(phraseAll(board, effects))}.`] : salary;
	return sentences.join(' ') || 'A rest: nothing happens here.';
}

function phraseAll(board: Board, effects: readonly Effect[]): string {
	return effects.map(effect => phrase(board, effect)).join(', then ') || 'nothing happens';
}

function phrase(board: Board, effect: Effect): string {
	const targets = 'targets' in effect ? [...new Set(effect.targets.map(target => placeOf({board}, target)))] : [];
	switch (effect.kind) {
		case 'pay':
			return `pay ${money(board, effect.amount)} to the bank`;
		case 'collect':
			return `collect ${money(board, effect.amount)}`;
		case 'payEach':
			return `pay each player ${money(board, effect.amount)}`;
		case 'collectEach':
			return `collect ${money(board, effect.amount)} from each player`;
		case 'repairs':
			return `pay ${money(board, effect.house)} a house and ${money(board, effect.hotel)} a hotel`;
		case 'jackpot':
			return 'collect the pot of fees and fines';
		case 'freeHouse':
			return 'build one house free';
		case 'goToJail':
			return 'go to jail, with no salary';
		case 'draw':
			return `draw a ${board.decks[effect.deck].name} card`;
		case 'wait':
			return `miss ${count(effect.turns, 'turn')}`;
		case 'move':
			return `move ${effect.steps < 0 ? 'back' : 'forward'} ${count(Math.abs(effect.steps), 'space')}`;
		case 'advance':
			return `advance to ${targets.length > 1 ? 'the next of ' : ''}${list(targets)}${effect.surcharge ? `, where any rent is ${effect.surcharge.times} times ${effect.surcharge.of === 'rent' ? 'as much' : 'a fresh roll'}` : ''}`;
		case 'jump':
			return `go to ${targets.length > 1 ? 'the closer of ' : ''}${list(targets)}, with no salary`;
		case 'roll': {
			const rows = effect.outcomes.map(({faces, effects}) => `On ${list(faces, 'or')}, ${phraseAll(board, effects)}`);
			return ['roll a die', ...rows].join('. ');
		}
	}
}

/** A whole deed, or a space's effects, as running text. */
export function describeSpace(game: Game & SeatedBoard, space: number): string {
	if (game.state.owner[space] === NOBODY) return describeEffects(game.board, space);
	const figures = deedFigures(game, space).map(({label, short, value, wordings}) =>
		wordings ? `${short} ${wordings[0]}.` : `${label} ${value}.`,
	);
	return [`${capitalize(describeOwnership(game, space))}.`, ...figures].join(' ');
}

/** The properties with those of one set together. */
export function bySet(board: Board, spaces: readonly number[]): number[] {
	const place = (space: number): number =>
		deedAt(board, space).set[0] + (deedAt(board, space).rentBy === 'houses' ? 0 : board.spaces.length);
	return spaces.toSorted((a, b) => place(a) - place(b));
}

export function hasSets(board: Board): boolean {
	return setsOf(board).size > 0;
}
