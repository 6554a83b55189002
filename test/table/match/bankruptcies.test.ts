import {expect, test} from 'vitest';
import {PropertyLedger, randomFor} from '../../../source/analysis/simulation/batch.ts';
import {emptyTally} from '../../../source/analysis/simulation/tally.ts';
import {botOf, situationIn} from '../../../source/bots/index.ts';
import {apply, begin, copyState, createState, type GameEvent} from '../../../source/game/engine/index.ts';
import {bankruptciesIn, wonByRent} from '../../../source/table/match/bankruptcies.ts';
import {pastSteps} from '../../../source/table/match/record.ts';
import type {Step} from '../../../source/table/match/timeline.ts';
import {statementFor} from '../../../source/view/sentences/accounts.ts';
import {highlightsOf} from '../../../source/view/sentences/recap.ts';
import {classic, matchOn, run, stacked, withRules} from '../../support/games.ts';

/** Ann buys Boardwalk and Baltic, and Bo lands on Boardwalk with two mortgaged deeds that are worth $200. */
function ruined(cash: number, trades: boolean) {
	const match = matchOn(withRules(classic, {trades}), {
		dice: [2, 2, 1, 3, 2, 3],
		position: {1: 35, 2: 34},
		cash: {2: cash},
		owner: {5: 2, 15: 2},
		mortgaged: {5: 1, 15: 1},
	});
	return run(match, `roll,buy,roll,buy,end,roll${trades ? ',resign' : ''}`);
}

test.each([
	[0, true],
	[0, false],
	[30, true],
	[30, false],
])('an estate counts for the street, with $%i in cash and trades %s', (cash, trades) => {
	const match = ruined(cash, trades);
	expect(highlightsOf(match, pastSteps(match)).map(({text}) => text)).toEqual([
		`Ann put $400 into Boardwalk, got $${200 + cash} back, and still owns it.`,
		'Ann put $60 into Baltic Avenue, got nothing back, and still owns it.',
		`Bo paid Ann $${200 + cash}, all they had, at Boardwalk.`,
	]);
	expect([1, 2].flatMap(player => statementFor(match, player).inDeeds)).toEqual([
		{label: 'Rent received in deeds', value: '+$200'},
		{label: 'Rent paid in deeds', value: '-$200'},
	]);
});

test("a card's debt counts for no street, even one that the debtor stands on", () => {
	const match = matchOn(withRules(stacked(classic, /hat round|drinks/), {trades: false}), {
		dice: [1, 1],
		position: {2: 39},
		cash: {2: 0},
		owner: {39: 1, 5: 2},
		mortgaged: {5: 1},
	});
	expect(bankruptciesIn(classic, pastSteps(run(match, 'roll')))).toEqual([
		{player: 2, heir: 1, cash: 0, deeds: 100, rent: undefined},
	]);
	expect(statementFor(match, 1).inDeeds).toEqual([{label: 'Deeds taken over', value: '+$100'}]);
});

test.each([true, false])('the simulator and the recap give each street the same rent, with trades %s', trades => {
	const board = withRules(classic, {trades, salary: 50, cash: 1000});
	let won = 0;
	for (let number = 0; number < 20; number++) {
		const tally = emptyTally({board, levels: ['normal'], seed: 1});
		const [state, random, events] = [createState(board, 4), randomFor(1, number), [] as GameEvent[]];
		const game = {board, state, random, events, ledger: new PropertyLedger(tally)};
		const situation = situationIn(game, random.botStream(0), () => botOf('normal'));
		const steps: Step[] = [];
		for (begin(game); ; apply(game, botOf('normal').decide(situation).action)) {
			steps.push({state: copyState(state), events: events.splice(0), drawn: []});
			if (state.prompt.kind === 'over' || state.round > 150) break;
		}

		const earned = board.spaces.map(() => 0);
		for (const event of steps.flatMap(step => step.events))
			if (event.kind === 'paid' && event.cause === 'rent') earned[event.space] += event.amount;
		for (const bankruptcy of bankruptciesIn(board, steps)) {
			if (bankruptcy.rent) earned[bankruptcy.rent.space] += wonByRent(bankruptcy);
			won += wonByRent(bankruptcy);
		}

		expect(tally.earned).toEqual(earned);
	}

	expect(won).toBeGreaterThan(0);
});
