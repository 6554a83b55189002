import {deedAt, houseLimit, type Board} from '../data/board.ts';
import {BANK, countOwned, playersOf, propertiesOf, type MutableGame} from '../data/state.ts';
import {transfer} from './money.ts';
import {netWorth} from './worth.ts';

/** Whether a space is in a set that nobody is to be dealt the whole of. */
type Guard = (board: Board, space: number) => boolean;

/** A street that is built on as a set counts, even if it is alone. */
function isInColorSet(board: Board, space: number): boolean {
	const {group, rentBy} = deedAt(board, space);
	const isBuiltAsSet = board.rules.building === 'sets' && houseLimit(board, space) > 0;
	return isBuiltAsSet || (group !== undefined && rentBy === 'houses');
}

/** From the strictest. Railroads and the like are split up too, and are the first to give way when too much is asked for. */
const GUARDS: readonly Guard[] = [
	(board, space) => isInColorSet(board, space) || deedAt(board, space).set.length > 1,
	isInColorSet,
	() => false,
];

/**
 * Gives a player one more deed that completes no guarded set. If the bank has none, they take one from a rival who can
 * find another in the same way. This is the search for an augmenting path, so it fails only if no deal would do.
 */
function dealOne(game: MutableGame, player: number, isGuarded: Guard, asked = new Set<number>()): boolean {
	const {board, state, random} = game;
	const isSafe = (space: number): boolean => {
		const {set} = deedAt(board, space);
		return countOwned(state, player, set) < set.length - 1 || !isGuarded(board, space);
	};

	const safe = propertiesOf(state, BANK).filter(isSafe);
	if (safe.length > 0) {
		state.owner[safe[random.deed(safe.length)]] = player;
		return true;
	}

	asked.add(player);
	for (const rival of shuffled(game, playersOf(state))) {
		const spare = asked.has(rival) ? [] : handOf(game, rival).filter(isSafe);
		if (spare.length === 0) continue;
		const space = spare[random.deed(spare.length)];
		state.owner[space] = player;
		if (dealOne(game, rival, isGuarded, asked)) return true;
		state.owner[space] = rival;
	}

	return false;
}

/** The deeds that a player was dealt, without those that the board gives them. */
function handOf({board, state}: MutableGame, player: number): number[] {
	return propertiesOf(state, player).filter(space => deedAt(board, space).owner === BANK);
}

function shuffled({random}: MutableGame, players: readonly number[]): number[] {
	const left = [...players];
	return players.map(() => left.splice(random.deed(left.length), 1)[0]);
}

/** Deals everyone the same number of deeds, with as few whole sets as can be, and then levels net worth with cash. */
export function deal(game: MutableGame): void {
	const {board, state} = game;
	if (board.rules.dealtDeeds === 0) return;
	const players = playersOf(state);
	const each = Math.min(board.rules.dealtDeeds, Math.floor(propertiesOf(state, BANK).length / players.length));
	// Whoever draws last has the least choice, so the order is not that of the seats.
	const order = shuffled(game, players);
	let draws = Array.from({length: each}, () => order).flat();
	for (const guard of GUARDS) draws = draws.filter(player => !dealOne(game, player, guard));
	for (const player of players)
		for (const space of handOf(game, player)) game.events?.push({kind: 'dealt', player, space});

	const highest = Math.max(...players.map(player => netWorth(game, player)));
	for (const player of players) transfer(game, BANK, player, highest - netWorth(game, player), 'deal', 0);
}
