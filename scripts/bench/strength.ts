import {playBatch} from '../../source/analysis/simulation/batch.ts';
import {WIN} from '../../source/analysis/simulation/tally.ts';
import {sum} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import type {BotLevel} from '../../source/bots/index.ts';
import {boardWithHouses} from '../lib/generated-boards.ts';
import {simulate, type Row} from './measure.ts';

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

export function strength(): Row[] {
	const duel = (first: BotLevel, second: BotLevel, place: string, flags: string, must: string, aim: string): Row => {
		const {players} = simulate(`--players ${first},${second} --games 20000 ${flags}`);
		return [`\`${first}\` against \`${second}\`, ${place}`, percent(players[0].share, 1), must, aim];
	};

	const ladder = [
		['hard', 'normal'],
		['normal', 'easy'],
	] as const;
	const table = (first: BotLevel): ReturnType<typeof simulate> =>
		simulate(`--board classic --players ${first},normal,normal,normal --games 10000`);
	const level = table('normal');
	return [
		duel('hard', 'greedy', 'Istanbul', '--board istanbul', '70%', '72%'),
		...ladder.map(([first, second]) => duel(first, second, 'Istanbul', '--board istanbul', '52%', '55%')),
		...ladder.map(([first, second]) =>
			duel(first, second, 'Seattle, 30 rounds', '--board seattle --rounds 30', '52%', '55%'),
		),
		...[['hard', 'greedy'] as const, ...ladder].map(onGeneratedBoards),
		['One `hard` among three `normal`, Classic', percent(table('hard').players[0].share, 1), '33%', '40%'],
		[
			'Classic between four `normal`, unfinished at 1,000 rounds',
			percent(level.unfinished / level.games, 2),
			'3%',
			'1%',
		],
	];
}
