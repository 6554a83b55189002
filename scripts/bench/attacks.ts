import {highest, range} from '../../source/base/numbers.ts';
import {percent} from '../../source/base/words.ts';
import {NETWORKS} from '../../source/bots/expert/index.ts';
import type {Family, Networks} from '../../source/bots/expert/network.ts';
import type {Cheat} from '../lib/cheats.ts';
import {train} from '../train/course.ts';
import type {Duellist, Place, Score} from './duels.ts';
import type {Row} from './measure.ts';
import {BOOK, describeScore, oneAmong, onThreads, QUICK, scoreOf, type Pool} from './tournament.ts';

const CHEATS: Readonly<Record<Cheat, string>> = {
	blocker: 'The blocker',
	refuser: 'The blocker without its purchases',
	biddingToList: 'An `expert` bidding up to the list price',
	buyingUp: 'An `expert` buying deeds at up to 1.5 times list',
	blocking: "An `expert` making the blocker's purchases",
	seller: 'A `hard` selling spare deeds to build',
	shopper: 'A `hard` asking every price',
	spareDeeds: 'An `expert` selling spare deeds to build',
	shoppingAround: 'An `expert` taking the trades that `hard` likes',
	absurdPrices: 'An `expert` asking absurd prices',
	mortgagedDeeds: 'An `expert` selling mortgaged deeds',
	allCash: 'An `expert` offering all its cash for a set',
	sellingOn: 'An `expert` buying at auction to sell on',
	backAndForth: 'An `expert` trading back and forth',
	runningUp: 'An `expert` running up auctions',
	hoardingHouses: 'An `expert` building no hotels',
};
const KNOWN_CHEATS: readonly Cheat[] = ['blocker', 'refuser', 'biddingToList', 'buyingUp'];
const TABLE_SIZES = [2, 3, 4];

function amongExperts(
	threads: Pool,
	place: Place,
	one: Duellist,
	size: number,
	games: number,
	first = 0,
): Promise<Score> {
	return scoreOf(threads, place, oneAmong(one, 'expert', size), games, first);
}

/** The cheats that the expert was trained among, one against one. */
export function attacks(): Promise<Row[]> {
	return onThreads(async threads => {
		const rows: Row[] = [];
		for (const cheat of KNOWN_CHEATS) {
			const won = async (place: Place): Promise<string> =>
				describeScore(await amongExperts(threads, place, cheat, 2, 1000));
			const isBlocker = cheat === 'blocker';
			rows.push(
				[`${CHEATS[cheat]}, by the book`, await won(BOOK), isBlocker ? '50%' : '55%', isBlocker ? '30%' : '50%'],
				['The same in Quick', await won(QUICK), '55%', isBlocker ? '40%' : '50%'],
			);
		}

		return rows;
	});
}

const TRIAL_GAMES = 120;

/** Every cheat has a short trial in Quick at each table. The best of many is flattered, so it then plays fresh games. */
export function tricks(): Promise<Row[]> {
	return onThreads(async threads => {
		const trials: Array<{cheat: Cheat; shares: number[]}> = [];
		for (const cheat of Object.keys(CHEATS) as Cheat[]) {
			const scores = await Promise.all(TABLE_SIZES.map(size => amongExperts(threads, QUICK, cheat, size, TRIAL_GAMES)));
			trials.push({cheat, shares: scores.map(({wins, games}) => wins / games)});
		}

		const rows = trials.map(({cheat, shares}): Row => [CHEATS[cheat], shares.map(share => percent(share)).join(', ')]);
		for (const [index, size] of TABLE_SIZES.entries()) {
			const {cheat} = highest(trials, ({shares}) => shares[index]) ?? trials[0];
			const score = await amongExperts(threads, QUICK, cheat, size, 600, TRIAL_GAMES);
			rows.push([`The best at a table of ${size}, again. ${CHEATS[cheat]}`, describeScore(score)]);
		}

		return rows;
	});
}

/** The expert's own weights, trained on in games against it. */
async function trainChallenger(threads: Pool): Promise<Networks> {
	const further = (family: Family, games: number): ReturnType<typeof train> =>
		train(threads, {
			family,
			networks: NETWORKS,
			quarry: NETWORKS,
			generations: range(0, 3).map(() => ({games, steps: 1500, rate: 0.001})),
			seed: 2_000_000,
		});
	const [pair, crowd] = await Promise.all([further('pair', 800), further('crowd', 400)]);
	return {...NETWORKS, pair, crowd};
}

export function challengers(): Promise<Row[]> {
	return onThreads(async threads => {
		const challenger = await trainChallenger(threads);
		const won = async (place: Place, size: number): Promise<string> =>
			describeScore(await amongExperts(threads, place, challenger, size, 600));
		const rows: Row[] = [['The challenger at a table of 2, by the book', await won(BOOK, 2)]];
		for (const size of TABLE_SIZES) rows.push([`At a table of ${size}, in Quick`, await won(QUICK, size)]);
		return rows;
	});
}
