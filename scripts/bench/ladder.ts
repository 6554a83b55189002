import {sum} from '../../source/base/numbers.ts';
import {RUNGS, type Rung} from '../../source/bots/index.ts';
import {rungName, rungNumber} from '../../source/table/lobby/ladder.ts';
import type {Duellist} from './duels.ts';
import type {Habit} from './habits.ts';
import {judged, type Row} from './measure.ts';
import {describeScore, inJobs, oneAmong, onThreads, QUICK, scoreOf} from './tournament.ts';

/** The games at each size of table, and the share that is a step up there without being a hole. */
const STEPS = [
	{size: 2, games: 2000, least: 0.54, most: 0.75},
	{size: 4, games: 1000, least: 0.26, most: 0.5},
];

function labelOf(rung: Rung): string {
	return `${rungName(rung)} (${rungNumber(rung)})`;
}

export function ladder(): Promise<Row[]> {
	return onThreads(async threads => {
		const rows: Row[] = [];
		for (const {size, games, least, most} of STEPS) {
			const meet = async (rung: Rung, below: Duellist, name: string, from: number, to: number): Promise<void> => {
				const score = await scoreOf(threads, QUICK, oneAmong(rung, below, size), games);
				const share = score.wins / games;
				rows.push([
					`${labelOf(rung)} ${size === 2 ? 'against' : 'among three of'} ${name}`,
					judged(describeScore(score), share >= from && share <= to),
					`${Math.round(from * 100)}% to ${Math.round(to * 100)}%`,
				]);
			};

			await meet(RUNGS[0], 'easy', '`easy`', 0, 1 / size);
			for (const [index, rung] of RUNGS.slice(1).entries())
				await meet(rung, RUNGS[index], rungName(RUNGS[index]), least, most);
		}

		return rows;
	});
}

const HABITS: Readonly<Record<Rung, readonly [Habit, string]>> = {
	1: ['houses', 'houses on each of its sets'],
	2: ['bidLimit', 'where it drops out of an auction, in list prices'],
	3: ['dearStreets', 'its least for a spare street of $260 or more, in list prices'],
	4: ['cashAfterBuilding', 'dollars left after building'],
	5: ['cashAfterBuilding', 'the same'],
	6: ['railroads', 'railroads and utilities that it holds'],
	7: ['markup', 'its first price for a deed, against its least'],
	expert: ['rivalSets', 'whole sets that it lets its rival have'],
};

export function styles(): Promise<Row[]> {
	return onThreads(async threads => {
		const watched = await Promise.all(
			RUNGS.map(async rung => (await inJobs(200, (first, end) => threads.run('watchHabits', rung, first, end))).flat()),
		);
		return RUNGS.map((rung, index): Row => {
			const [habit, what] = HABITS[rung];
			const means = watched.map(sightings => {
				const figures = sightings.flatMap(([kind, figure]) => (kind === habit ? figure : []));
				return Number((sum(figures) / figures.length).toPrecision(3));
			});
			const others = means.toSpliced(index, 1);
			return [
				`${labelOf(rung)}: ${what}`,
				`${means[index]}, and the others ${Math.min(...others)} to ${Math.max(...others)}`,
			];
		});
	});
}
