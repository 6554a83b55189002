import {Reviewer, type Review} from '../../source/analysis/review/reviewer.ts';
import type {BotLevel} from '../../source/bots/index.ts';
import {consultBot, isBotsTurn, moveBot} from '../../source/table/match/bot-moves.ts';
import type {Match} from '../../source/table/match/match.ts';
import type {GameRecord} from '../../source/table/match/record.ts';
import {classic, matchOn, run} from './games.ts';

export async function reviewOf(game: GameRecord): Promise<Review> {
	const reviewer = Reviewer.of(game);
	await reviewer.run(new AbortController().signal, () => {});
	return reviewer.review;
}

/** The match once its people have played as a bot of this level would, as far as the round. */
export function playedLike(level: BotLevel, match: Match, round: number): Match {
	while (!match.isOver && match.state.round < round) {
		if (isBotsTurn(match)) moveBot(match);
		else match.act(consultBot(match, level).action);
	}

	return match;
}

/** A short game in which Ann gives Bo her two sets for $1, which any sound estimate sees as a blunder. */
export function givenAway(rounds = 4): Match {
	const match = matchOn(classic, {owner: {16: 1, 18: 1, 19: 1, 21: 1, 23: 1, 24: 1, 11: 2, 13: 2, 14: 2}});
	run(match, 'trade 2 give 16 18 19 21 23 24 get $1,accept');
	match.changeSeat(2, {bot: 'hard'});
	return playedLike('hard', match, rounds);
}
