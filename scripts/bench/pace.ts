import {range, sumBy} from '../../source/base/numbers.ts';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {consultBot, isBotsTurn, moveBot, waitBefore} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {isIdleEndOfTurn} from '../../source/table/match/plans.ts';
import {framesFor} from '../../source/view/game/animation.ts';
import {KEYS} from '../lib/emulator.ts';
import {Session} from '../lib/pty.ts';
import type {Row} from './measure.ts';

const [GAMES, ROUNDS, WATCHED_ROUNDS] = [200, 25, 10];

/** What the screen's own waits add up to, for one person who chooses at once as a normal bot would. */
function scheduled(seed: number): {milliseconds: number; keys: number; rounds: number} {
	const board = BUILT_IN.get('classic');
	if (!board) throw new Error('There is no Classic');
	const seats = [{name: 'Ann'}, ...['B', 'C', 'D'].map(name => ({name, bot: 'normal' as const}))];
	const match = Match.begin({board, seats, seed: {number: seed, dice: []}});
	let [milliseconds, keys] = [0, 0];
	while (match.state.round <= ROUNDS && !match.state.out.some(Boolean)) {
		if (isBotsTurn(match)) {
			milliseconds += waitBefore(match.state.prompt);
			moveBot(match);
		} else if (isIdleEndOfTurn(match)) {
			match.act({kind: 'pass', player: match.state.prompt.player});
		} else {
			keys++;
			match.act(consultBot(match, 'normal').action);
		}

		milliseconds += sumBy(framesFor(match, match.cursor), frame => frame.milliseconds);
	}

	return {milliseconds, keys, rounds: match.state.round - 1};
}

/** By the clock, through the built command, with the usual choice taken at each prompt. */
async function watchedSeconds(): Promise<number> {
	const session = new Session('--board classic --players Ann,bot,bot,bot --seed 1 --speed normal'.split(' '));
	const isAsked = (text: string): boolean => text.includes('❯') && !text.includes('Skip to');
	let text = await session.see(isAsked);
	const began = performance.now();
	while (!text.includes(`Round ${WATCHED_ROUNDS + 1}`)) {
		// Down and up again first: two Enters in a row could be taken for one that is held.
		if (isAsked(text)) session.type(KEYS.down, KEYS.up, KEYS.enter);
		const before = text.replaceAll('❯', ' ');
		text = await session.see(now => now.replaceAll('❯', ' ') !== before);
	}

	const seconds = (performance.now() - began) / 1000;
	await session.stop();
	return seconds / WATCHED_ROUNDS;
}

export async function pace(): Promise<Row[]> {
	const games = range(1, GAMES + 1).map(scheduled);
	const rounds = sumBy(games, game => game.rounds);
	const seconds = sumBy(games, game => game.milliseconds) / 1000 / rounds;
	return [
		['A round against three bots, by the waits that the screen sets', `${seconds.toFixed(1)} s`, '8 s'],
		['The same by the clock', `${(await watchedSeconds()).toFixed(1)} s`, '8 s'],
		['Decisions for the person in a round', (sumBy(games, game => game.keys) / rounds).toFixed(1)],
	];
}
