import {range, sumBy} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import type {Place} from './duels.ts';
import type {Row} from './measure.ts';
import {BOOK, CLASSIC, describeScore, inJobs, JOBS, oneAmong, onThreads, scoreOf} from './tournament.ts';

const SMALL_BOARDS: ReadonlyArray<readonly [string, Place]> = [
	['Istanbul', {board: 'istanbul'}],
	['Fortune', {board: 'fortune'}],
	['Seattle, 30 rounds', {board: 'seattle', rules: {rounds: 30}}],
];

const SPEED_DIE: Place = {...CLASSIC, rules: {speedDie: true, cash: 2500}};

export function expert(): Promise<Row[]> {
	return onThreads(async threads => {
		const won = async (place: Place | undefined, rivals: number, games: number): Promise<string> =>
			describeScore(await scoreOf(threads, place, oneAmong('expert', 'hard', rivals + 1), games));
		const rows: Row[] = [
			['`expert` against one `hard`, Classic by the book', await won(BOOK, 1, 1000), '75%', '90%'],
			['One `expert` among three `hard`, Classic', await won(CLASSIC, 3, 2000), '88%', '95%'],
			['The same with the Speed Die and $2,500', await won(SPEED_DIE, 3, 1000), '75%'],
			[
				`One \`expert\` among three \`hard\`, on ${JOBS} generated boards with sets`,
				await won(undefined, 3, 1000),
				'40%',
				'55%',
			],
		];
		for (const [name, place] of SMALL_BOARDS)
			rows.push([`\`expert\` against \`hard\`, ${name}`, await won(place, 1, 10_000), 'No worse', '52%']);
		return rows;
	});
}

export function chances(): Promise<Row[]> {
	return onThreads(async threads => {
		const measure = async (
			place: Place,
			level: 'expert' | 'hard',
			size: number,
			games: number,
		): Promise<{tenths: number[][]; unfinished: number}> => {
			const parts = await inJobs(games, (first, end) => threads.run('calibrate', place, level, size, first, end));
			const mean = (tenth: number, key: 'stated' | 'won'): number =>
				sumBy(parts, ({tenths}) => tenths[tenth][key]) / sumBy(parts, ({tenths}) => tenths[tenth].count);
			const tenths = range(0, 10).map(tenth => [mean(tenth, 'stated'), mean(tenth, 'won')]);
			return {tenths, unfinished: sumBy(parts, part => part.unfinished) / games};
		};

		const widest = ({tenths}: {tenths: number[][]}): string =>
			`${(Math.max(...tenths.map(([stated, won]) => Math.abs(stated - won) || 0)) * 100).toFixed(1)} points`;
		const [pair, four] = [await measure(CLASSIC, 'expert', 2, 2000), await measure(CLASSIC, 'expert', 4, 1000)];
		const rows: Row[] = [
			['Games of two `expert` on Classic unfinished at 1,000 rounds', percent(pair.unfinished, 1), '5%', '0.5%'],
			['The same for four', percent(four.unfinished, 1), '1%', '0.1%'],
			['The widest gap in any tenth: two `expert` on Classic', widest(pair), '5 points', '2 points'],
			['Four `expert` on Classic', widest(four), '5 points'],
			['Four `hard` on Classic', widest(await measure(CLASSIC, 'hard', 4, 4000))],
		];
		for (const [name, place] of SMALL_BOARDS)
			rows.push([`Two \`hard\` on ${name}`, widest(await measure(place, 'hard', 2, 4000))]);
		return rows;
	});
}
