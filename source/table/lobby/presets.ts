import {LIMITS} from '../../board/limits.ts';
import type {Board, Rules} from '../../game/engine/index.ts';

/** A way to play a board, chosen in one go. */
export type Preset = {
	readonly id: 'quick' | 'book' | 'speedDie' | 'original' | 'evening';
	readonly label: string;
	readonly about: string;
	readonly rules: (board: Board, players: number) => Partial<Rules>;
};

/** The fewer the players, the longer they take to buy up the board. docs/benchmarks.md has the lengths that these give. */
const QUICK_DEALS = new Map([
	[2, 7],
	[3, 3],
	[4, 1],
]);
/** Only a backstop: most games end in a bankruptcy before it. */
const QUICK_ROUNDS = 50;

export const QUICK: Preset = {
	id: 'quick',
	label: 'Quick',
	about: 'The first bankruptcy ends it, and the highest net worth wins. Up to four players start with deeds.',
	rules({spaces}, players) {
		// On a small board, half of the deeds are still left to buy.
		const most = Math.floor(spaces.filter(({deed}) => deed).length / 2 / players);
		const dealtDeeds = Math.min(most, QUICK_DEALS.get(players) ?? 0);
		return {dealtDeeds, ending: 'firstOut', winner: 'netWorth', rounds: QUICK_ROUNDS};
	},
};

export const BY_THE_BOOK: Preset = {
	id: 'book',
	label: 'By the book',
	about: 'The highest roll starts, a bidder may mortgage to bid, and the last player left wins.',
	rules: () => ({first: 'roll', creditBids: true, dealtDeeds: 0, ending: 'lastStanding', rounds: 0, minutes: 0}),
};

/** The printed game gives $2,500 in place of $1,500. Other money grows as much, to a round sum. */
function cashForSpeedDie({cash, speedDie}: Rules): number {
	return speedDie ? cash : Math.min(LIMITS.amount, Math.round(Number(((cash * 5) / 3).toPrecision(2))));
}

export const SPEED_DIE: Preset = {
	id: 'speedDie',
	label: 'Speed Die',
	about: 'By the book, with more cash and a third die that has a bus and Mr. Monopoly on it.',
	rules: (board, players) => ({
		...BY_THE_BOOK.rules(board, players),
		speedDie: true,
		cash: cashForSpeedDie(board.rules),
	}),
};

export const ORIGINAL: Preset = {
	id: 'original',
	label: 'Original',
	about: 'The rules as they were written. Only cash counts, so between careful players it can last for ever.',
	rules: () => ({winner: 'cash', rounds: 0, minutes: 0}),
};

const EVENING_ROUNDS = 30;

export const AN_EVENING: Preset = {
	id: 'evening',
	label: 'An evening',
	about: `At most ${EVENING_ROUNDS} rounds, and the highest net worth wins, so buying pays.`,
	rules: () => ({rounds: EVENING_ROUNDS, winner: 'netWorth'}),
};

/** Those under which the ladder was measured. */
export const RATED_PRESETS = [QUICK, BY_THE_BOOK];

export function isLikeClassic({rules}: Board): boolean {
	return rules.building === 'sets';
}

/** A board on which only cash counts, and nothing but ruin ends the game, gets a way to finish it. Most others have none. */
export function presetsFor(board: Board): Preset[] {
	const {dice, ending, winner, rounds, minutes} = board.rules;
	if (isLikeClassic(board)) return [QUICK, BY_THE_BOOK, ...(dice === 2 ? [SPEED_DIE] : [])];
	return ending === 'firstOut' && winner === 'cash' && rounds + minutes === 0 ? [ORIGINAL, AN_EVENING] : [];
}

export function withPreset(board: Board, preset: Preset, players: number): Board {
	return {...board, rules: {...board.rules, ...preset.rules(board, players)}};
}

/** The options in which `rules` differs from `from`. */
export function changedRules(from: Rules, rules: Rules): Partial<Rules> {
	return Object.fromEntries(Object.entries(rules).filter(([key, value]) => from[key as keyof Rules] !== value));
}

/** The board under another game's rules. Its money stays, since that game's would not suit its prices, and so does its table. */
export function underRulesOf(board: Board, game: Board): Board {
	const {cash, salary, minPlayers, maxPlayers, rounds, minutes, undo, advice, first} = board.rules;
	return {...board, rules: {...game.rules, cash, salary, minPlayers, maxPlayers, rounds, minutes, undo, advice, first}};
}
