import type {BotLevel} from '../../bots/bot.ts';

export const ABOUT_LEVELS: Record<BotLevel, string> = {
	easy: 'Spends on impulse.',
	normal: 'Plays by rules of thumb, and keeps a reserve.',
	hard: 'Weighs each choice by the odds.',
	expert: 'Plays by its chance to win, and is hard to fool.',
	greedy: 'Buys and builds whenever it can pay.',
};
