import type {Board, Rules} from '../../game/engine/index.ts';

/** A way to play a board of Classic's kind, chosen in one go. */
export type Preset = {
	readonly id: 'quick' | 'book';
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
	rules: () => ({first: 'roll', creditBids: true, dealtDeeds: 0, ending: 'lastStanding', rounds: 0}),
};

export const PRESETS = [QUICK, BY_THE_BOOK];

export function hasPresets({rules}: Board): boolean {
	return rules.building === 'sets';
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
	const {cash, salary, minPlayers, maxPlayers, rounds, undo, advice, first} = board.rules;
	return {...board, rules: {...game.rules, cash, salary, minPlayers, maxPlayers, rounds, undo, advice, first}};
}
