import type {Game} from '../game/engine/index.ts';
import type {Stream} from '../game/random/streams.ts';
import {factsOf} from './board-facts.ts';
import {RUNGS, type Bot, type BotLevel, type Situation} from './bot.ts';
import {decide} from './decide.ts';
import type * as Expert from './expert/index.ts';
import {hard} from './hard.ts';
import {easy, greedy, normal} from './rules-of-thumb.ts';
import type {Strategy} from './strategy.ts';
import {priceToAccept} from './trading.ts';

/** The levels that go by rules written out by hand. */
export const STRATEGIES = {easy, normal, hard, greedy} as const;

function following(strategy: Strategy): Bot {
	return {
		decide: situation => decide(situation, strategy),
		priceToAccept: (situation, trade) => priceToAccept(situation, strategy, trade),
		isQuickToPrice: true,
	};
}

const loaded = new Map(Object.entries(STRATEGIES).map(([level, strategy]) => [level, following(strategy)]));

/** The ladder, the advice and the win chances. With their weights, they stay out of start-up. */
export async function loadExpert(): Promise<typeof Expert> {
	const module = await import('./expert/index.ts');
	for (const rung of RUNGS) if (!loaded.has(rung)) loaded.set(rung, module.rungBot(rung));
	return module;
}

export function isLoaded(level: BotLevel): boolean {
	return loaded.has(level);
}

export async function loadBots(levels: readonly BotLevel[]): Promise<void> {
	if (!levels.every(isLoaded)) await loadExpert();
}

/** A rung has to be loaded first. */
export function botOf(level: BotLevel): Bot {
	const bot = loaded.get(level);
	if (!bot) throw new Error(`The ${level} bot has not been loaded`);
	return bot;
}

const NOBODY: readonly number[] = [];

/**
 * What the bots see of a game that is played without a match. It shares the game's state, and so follows a draft.
 * `botAt` gives the bot that names a player's prices, if one does.
 */
export function situationIn(
	{board, state}: Game,
	random: Stream,
	botAt?: (player: number) => Bot | undefined,
	muted = NOBODY,
): Situation {
	const situation: Situation = {
		board,
		state,
		facts: factsOf(board),
		random,
		muted,
		askPrice: botAt && (trade => botAt(trade.to)?.priceToAccept(situation, trade)),
		isQuickToPrice: botAt && (player => botAt(player)?.isQuickToPrice === true),
	};
	return situation;
}
