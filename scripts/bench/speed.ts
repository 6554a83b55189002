import {percent} from '../../source/base/words.ts';
import {bareLoop} from './bare-loop.ts';
import {inTurns, judged, ratio, simulate, type Row} from './measure.ts';

const GREEDY = '--board istanbul --players greedy,greedy';

/** In millions of turns a second. */
function rateOf(args: string): () => number {
	return () => {
		const {turns, seconds} = simulate(args);
		return turns / seconds / 1e6;
	};
}

function bareRate(): number {
	const began = performance.now();
	return bareLoop(1_000_000).turns / (performance.now() - began) / 1000;
}

/** The bare loop is a fair baseline only while it plays the same game as the engine. */
function likeness(): Row[] {
	const games = 20_000;
	const {turns, seats} = simulate(`${GREEDY} --games ${games}`);
	const bare = bareLoop(games);
	const longer = Math.abs(turns / bare.turns - 1);
	const luckier = Math.abs(seats[0].share - bare.firstSeatWins / games);
	return [
		['Turns in 20,000 games, apart from the bare loop by', judged(percent(longer, 1), longer < 0.05), '5%'],
		["The first seat's share of them, apart by", judged(percent(luckier, 1), luckier < 0.015), '1.5%'],
	];
}

function microsecondsAGame(players: string): () => number {
	return () => {
		const {seconds, games} = simulate(`--board istanbul --players ${players} --games 100000 --jobs 1`);
		return (seconds / games) * 1e6;
	};
}

export async function speed(): Promise<Row[]> {
	const classic = rateOf('--board classic --players bot,bot,bot,bot --games 15000 --jobs 1');
	const [bare, one, two, normal] = await inTurns(
		5,
		bareRate,
		rateOf(`${GREEDY} --games 200000 --jobs 1`),
		rateOf(`${GREEDY} --games 400000 --jobs 2`),
		classic,
	);
	const [many, few] = [1_000_000, 100_000].map(games => simulate(`${GREEDY} --games ${games}`).megabytes);
	const [hard, greedy] = await inTurns(1, microsecondsAGame('hard,greedy'), microsecondsAGame('greedy,greedy'));
	const share = (rate: number): string =>
		`1/${(bare / rate).toFixed(1)} (${rate.toFixed(2)} million turns a second against ${bare.toFixed(1)})`;
	return [
		['Greedy Istanbul on one thread, as a share of the bare loop', share(one), '1/8', '1/3'],
		['Classic between four `normal` bots, as the same share', share(normal), '1/60', '1/25'],
		['Two threads, against one', `${(two / one).toFixed(2)}×`, '1.7×', '1.9×'],
		['Peak memory at 1,000,000 games, against 100,000', ratio(many, few, 'MB'), '1.2×', '1.0×'],
		['A game with one `hard` bot, against two `greedy`', ratio(hard, greedy, 'µs'), '100×', '10×'],
		...likeness(),
	];
}
