import {expect, test, vi} from 'vitest';
import {classic, matchOn, run} from '../support/games.ts';
import {givenAway, playedLike, reviewOf} from '../support/reviews.ts';
import {KEYS, openReview} from '../support/screen.tsx';
import {withStyles} from '../support/styles.ts';

// An estimate by net worth stands in for the learned one, so that training it again leaves these screens as they are.
vi.mock('../../source/bots/expert/index.ts', async () => {
	const {botOf} = await import('../../source/bots/levels.ts');
	const {netWorth} = await import('../../source/game/engine/index.ts');
	const winChances = game => {
		const scores = game.state.out.map((place, player) => (player === 0 || place ? 0 : netWorth(game, player) ** 3));
		return scores.map(score => score / scores.reduce((total, each) => total + each));
	};

	const chancesAfterTrade = ({board, state}, {from, to, give, get}) => {
		const owner = state.owner.map((held, at) => (give.deeds.includes(at) ? to : get.deeds.includes(at) ? from : held));
		const paid = give.cash - get.cash;
		const cash = state.cash.with(from, state.cash[from] - paid).with(to, state.cash[to] + paid);
		return winChances({board, state: {...state, owner, cash}});
	};

	return {ESTIMATE_ERROR: 0.03, rungBot: () => botOf('hard'), winChances, chancesAfterTrade};
});

const {down, left, right} = KEYS;
const fourPlayers = playedLike('hard', matchOn(classic, {players: 4, seed: 3}), 40);

test.each([
	['review', fourPlayers, {}, [down, down]],
	['review-luck-medium', fourPlayers, {columns: 120, rows: 30}, [left]],
	['review-decisions-no-color', run(givenAway(8), 'stop'), {colors: 0 as const}, [right, down]],
])('%s looks as it is stored', async (name, match, options, keys) => {
	await reviewOf(match);
	const screen = await openReview(match, options);
	await screen.press(...keys);
	await expect(withStyles(screen)).toMatchFileSnapshot(`stored/${name}.txt`);
});
