import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {SECONDS_SHOWN_EACH_ROLL} from '../../source/analysis/simulation/seconds.ts';
import {MOST_ROUNDS} from '../../source/analysis/simulation/tally.ts';
import {lengthIn, lengthSimulation} from '../../source/analysis/simulation/usual-length.ts';
import {range, sumBy} from '../../source/base/numbers.ts';
import {groupDigits, percent} from '../../source/base/words.ts';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {decide, STRATEGIES} from '../../source/bots/index.ts';
import {situationIn} from '../../source/bots/levels.ts';
import {apply, begin, createState, type Board, type MutableGame, type State} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {AN_EVENING, BY_THE_BOOK, ORIGINAL, QUICK, SPEED_DIE, withPreset} from '../../source/table/lobby/presets.ts';
import {moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {framesFor} from '../../source/view/game/animation.ts';
import type {Row} from './measure.ts';

const [GAMES, TIMED_GAMES] = [2000, 300];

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

/** By the start screen's own method, for one person among bots and for people alone. */
function minutesOf(board: Board, players: number, median: number): string {
	const {roundSeconds} = lengthIn(board, playBatch(lengthSimulation(board, players), 0, TIMED_GAMES));
	const [alone, together] = [1 / players, 1].map(people =>
		Math.round((median * (people * roundSeconds.people + (1 - people) * roundSeconds.bots)) / 60),
	);
	return `${alone} min against bots, ${together} between people`;
}

/** What the animations of some games of Quick add up to, over their rolls. */
function secondsShownEachRoll(board: Board): number {
	const seats = ['A', 'B', 'C', 'D'].map(name => ({name, bot: 'normal' as const}));
	let [milliseconds, rolls] = [0, 0];
	for (const number of range(0, 30)) {
		const match = Match.begin({board, seats, seed: {number, dice: []}});
		while (!match.isOver) {
			moveBot(match);
			milliseconds += sumBy(framesFor(match, match.cursor), frame => frame.milliseconds);
			rolls += Number(match.steps[match.cursor].action?.kind === 'roll');
		}
	}

	return milliseconds / 1000 / rolls;
}

function measure(what: string, board: Board, players: number): Row {
	const ends = range(0, GAMES).map(number => finalState(board, players, number));
	const rounds = ends.map(({round}) => round).sort((a, b) => a - b);
	const [short, median, long] = [0.1, 0.5, 0.9].map(share => rounds[Math.ceil(GAMES * share) - 1]);
	const shareOf = (isSo: (state: State) => boolean): string => percent(ends.filter(isSo).length / GAMES, 1);
	const built = shareOf(({houses}) => houses.some(count => count > 0));
	const byPlay = shareOf(({prompt}) => prompt.kind === 'over' && prompt.ending !== 'rounds');
	const endless = shareOf(({prompt}) => prompt.kind !== 'over');
	if (median > MOST_ROUNDS)
		return [`${what}, ${players} players`, `${endless} are still going after ${groupDigits(MOST_ROUNDS)} rounds`];
	return [
		`${what}, ${players} players`,
		`${median} rounds (${short} to ${long}), ${minutesOf(board, players, median)}, ${built} with houses, ${byPlay} ended by play`,
	];
}

export function lengths(): Row[] {
	const [classic, seattle] = [BUILT_IN.get('classic'), BUILT_IN.get('seattle')];
	if (!classic || !seattle) throw new Error('Classic or Seattle is not built in.');
	const quick = withPreset(classic, QUICK, 4);
	return [
		...[2, 3, 4, 6, 8].map(players => measure(QUICK.label, withPreset(classic, QUICK, players), players)),
		...[2, 4].map(players => measure(BY_THE_BOOK.label, withPreset(classic, BY_THE_BOOK, players), players)),
		...[2, 4].map(players => measure(SPEED_DIE.label, withPreset(classic, SPEED_DIE, players), players)),
		...[ORIGINAL, AN_EVENING].map(preset => measure(`Seattle, ${preset.label}`, withPreset(seattle, preset, 4), 4)),
		['Animation for each roll', `${secondsShownEachRoll(quick).toFixed(1)} s, taken as ${SECONDS_SHOWN_EACH_ROLL} s`],
	];
}
