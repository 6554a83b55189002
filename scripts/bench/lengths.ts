import {MOST_ROUNDS} from '../../source/analysis/simulation/tally.ts';
import {range} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {decide, STRATEGIES} from '../../source/bots/index.ts';
import {situationIn} from '../../source/bots/levels.ts';
import {apply, begin, createState, type Board, type MutableGame, type State} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {BY_THE_BOOK, QUICK, withPreset} from '../../source/table/lobby/presets.ts';
import type {Row} from './measure.ts';

const GAMES = 2000;

/** The game that `simulate --seed 1` plays under this number. Its tally does not say what stood on the board. */
function finalState(board: Board, players: number, number: number): State {
	const state = createState(board, players);
	const random = new SeededSource({number: deriveSeed(1, number), dice: []});
	const game: MutableGame = {board, state, random, events: undefined, ledger: undefined};
	const situation = situationIn(game, random.botStream(0));
	begin(game);
	while (state.prompt.kind !== 'over' && state.round <= MOST_ROUNDS)
		apply(game, decide(situation, STRATEGIES.normal).action);
	return state;
}

function measure(what: string, board: Board, players: number): Row {
	const ends = range(0, GAMES).map(number => finalState(board, players, number));
	const rounds = ends.map(({round}) => round).sort((a, b) => a - b);
	const [short, median, long] = [0.1, 0.5, 0.9].map(share => rounds[Math.ceil(GAMES * share) - 1]);
	const shareOf = (isSo: (state: State) => boolean): string => percent(ends.filter(isSo).length / GAMES, 1);
	const built = shareOf(({houses}) => houses.some(count => count > 0));
	const byPlay = shareOf(({prompt}) => prompt.kind === 'over' && prompt.ending !== 'rounds');
	return [
		`${what}, ${players} players`,
		`${median} rounds (${short} to ${long}), ${built} with houses, ${byPlay} ended by play`,
	];
}

export function lengths(): Row[] {
	const classic = BUILT_IN.get('classic');
	if (!classic) throw new Error('Classic is not built in.');
	const quick = withPreset(classic, QUICK, 4);
	const dealing = (dealtDeeds: number): Board => ({...quick, rules: {...quick.rules, dealtDeeds}});
	return [
		...[2, 3, 4, 6, 8].map(players => measure(QUICK.label, withPreset(classic, QUICK, players), players)),
		...[2, 4].map(players => measure(BY_THE_BOOK.label, withPreset(classic, BY_THE_BOOK, players), players)),
		measure('Quick with no deal', dealing(0), 4),
		measure('Quick with two deeds each', dealing(2), 4),
		measure('Quick with one deed each', dealing(1), 2),
		measure('Only a limit of 25 rounds', {...classic, rules: {...classic.rules, rounds: 25}}, 4),
	];
}
