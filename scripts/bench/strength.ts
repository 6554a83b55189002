import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {WIN} from '../../source/analysis/simulation/tally.ts';
import {sum} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import type {BotLevel} from '../../source/bots/index.ts';
import {boardWithHouses} from '../lib/generated-boards.ts';
import {judged, simulate, type Row} from './measure.ts';

const GENERATED_BOARDS = 30;

function onGeneratedBoards(levels: readonly BotLevel[]): Row {
	const shares = Array.from({length: GENERATED_BOARDS}, (_, seed) => {
		const {playerWins, games} = playBatch({board: boardWithHouses(seed), levels, seed: 1}, 0, 1000);
		return playerWins[0] / WIN / games;
	});
	const mean = sum(shares) / shares.length;
	return [
		`\`${levels[0]}\` against \`${levels[1]}\`, ${GENERATED_BOARDS} generated boards`,
		`${percent(mean, 1)} (from ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))})`,
	];
}

function winning(what: string, flags: string, must: number, aim: number): Row {
	const [{share}] = simulate(flags).players;
	return [what, judged(percent(share, 1), share > must), percent(must), percent(aim)];
}

function duel(levels: readonly BotLevel[], place: string, flags: string, must: number, aim: number): Row {
	const what = `\`${levels[0]}\` against \`${levels[1]}\`, ${place}`;
	return winning(what, `--players ${levels.join()} --games 20000 ${flags}`, must, aim);
}

function classicWith(first: BotLevel): string {
	return `--board classic --players ${first},normal,normal,normal --games 10000`;
}

function ending(must: number, aim: number): Row {
	const {unfinished, games} = simulate(classicWith('normal'));
	const figure = judged(percent(unfinished / games, 2), unfinished / games < must);
	return ['Classic between four `normal`, unfinished at 1,000 rounds', figure, percent(must), percent(aim)];
}

export function strength(): Row[] {
	const ladder = [
		['hard', 'normal'],
		['normal', 'easy'],
	] as const;
	return [
		duel(['hard', 'greedy'], 'Istanbul', '--board istanbul', 0.7, 0.72),
		...ladder.map(levels => duel(levels, 'Istanbul', '--board istanbul', 0.52, 0.55)),
		...ladder.map(levels => duel(levels, 'Seattle, 30 rounds', '--board seattle --rounds 30', 0.52, 0.55)),
		...[['hard', 'greedy'] as const, ...ladder].map(onGeneratedBoards),
		winning('One `hard` among three `normal`, Classic', classicWith('hard'), 0.33, 0.4),
		ending(0.03, 0.01),
	];
}
