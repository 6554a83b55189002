import {validate} from '../../source/board/validate.ts';
import type {BotLevel} from '../../source/bots/index.ts';
import type {Board} from '../../source/engine/index.ts';
import {sum} from '../../source/math/numbers.ts';
import {Stream} from '../../source/random/stream.ts';
import {playBatch} from '../../source/simulation/batch.ts';
import {WIN} from '../../source/simulation/tally.ts';
import {percent} from '../../source/text/words.ts';
import {simulate, type Row} from './measure.ts';

const GENERATED_BOARDS = 30;

/** A board with houses whose length, dice, money, prices and rents are all drawn at random. */
function generateBoard(seed: number): Board {
	const stream = new Stream(seed);
	const between = (least: number, most: number): number => least + stream.below(most - least + 1);
	const spaceAt = (index: number): object => {
		const name = `Space ${index}`;
		if (index === 0) return {name};
		if (between(1, 4) === 1) return between(1, 4) === 1 ? {name, wait: between(1, 2)} : {name, pay: between(10, 80)};
		const [price, steepness] = [between(100, 600), between(60, 140) / 100];
		return {
			name,
			price,
			rent: [0.05, 0.25, 0.55, 1.4].map(share => Math.round(price * share * steepness)),
			housePrice: Math.round((price * between(40, 70)) / 100),
		};
	};

	const rules = {cash: between(800, 2000), salary: between(50, 150), dice: between(1, 2)};
	return validate(
		{format: 1, rules, spaces: Array.from({length: between(12, 40)}, (_, index) => spaceAt(index))},
		{name: 'Generated', presets: new Map()},
	).board;
}

function onGeneratedBoards(levels: readonly BotLevel[]): Row {
	const shares = Array.from({length: GENERATED_BOARDS}, (_, seed) => {
		const {playerWins, games} = playBatch({board: generateBoard(seed), levels, seed: 1}, 0, 1000);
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
