import {deedAt, type Game, type PromptOf} from '../engine/index.ts';
import {announceWinners, explainEnding} from './events.ts';
import {money} from './money.ts';
import {nameOf, placeOf, type Table} from './table.ts';
import {percent} from './words.ts';

/** What is being asked, and the facts needed to answer. */
export type Question = {readonly title: string; readonly facts: readonly string[]; readonly warning?: string};

/** The chance that the next roll costs more than this much cash. */
type Risk = (cash: number) => number;

export function describePrompt(game: Game & Table, risk?: Risk): Question {
	const {board, state} = game;
	const {prompt} = state;
	switch (prompt.kind) {
		case 'roll':
			return {title: `On ${placeOf(game, state.position[prompt.player])}`, facts: []};
		case 'buy': {
			const {price, rents} = deedAt(board, prompt.space);
			return describeOffer(game, `Buy ${placeOf(game, prompt.space)}?`, price, `Rent ${money(board, rents[0])}`, risk);
		}

		case 'build': {
			const {housePrice, rents} = deedAt(board, prompt.space);
			const houses = state.houses[prompt.space];
			const rise = `Rent ${money(board, rents[houses])} → ${money(board, rents[houses + 1])}`;
			return describeOffer(
				game,
				`Build house ${houses + 1} on ${placeOf(game, prompt.space)}?`,
				housePrice,
				rise,
				risk,
			);
		}

		case 'debt':
			return describeDebt(game, prompt);
		case 'over':
			return {title: `${announceWinners(game, prompt)}!`, facts: [explainEnding(game, prompt)]};
	}
}

function describeOffer({board, state}: Game, title: string, cost: number, income: string, risk?: Risk): Question {
	const left = state.cash[state.prompt.player] - cost;
	const outlay = left < 0 ? `${money(board, -left)} short` : `Leaves ${money(board, left)}`;
	const chance = left < 0 ? undefined : risk?.(left);
	const odds = chance === undefined ? [] : [`Risk next roll ${chance > 0 && chance < 0.01 ? '<1%' : percent(chance)}`];
	const question = {title, facts: [`Costs ${money(board, cost)}`, income, outlay, ...odds]};
	if (left !== 0 || !board.rules.outAtZero) return question;
	return {...question, warning: board.rules.ending === 'firstOut' ? 'That ends the game!' : 'That puts you out!'};
}

function describeDebt(game: Game & Table, {player, creditor, amount}: PromptOf<'debt'>): Question {
	const {board, state} = game;
	return {
		title: `You owe ${nameOf(game, creditor)} ${money(board, amount)}`,
		facts: [`Still to raise ${money(board, amount - state.cash[player])}`],
	};
}
