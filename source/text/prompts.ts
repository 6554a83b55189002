import {deedAt, type Game, type PromptOf} from '../engine/index.ts';
import {announceWinners, explainEnding} from './events.ts';
import {money} from './money.ts';
import {nameOf, placeOf, type Table} from './table.ts';

/** What is being asked, and the facts needed to answer. */
export type Question = {readonly title: string; readonly facts: readonly string[]; readonly warning?: string};

export function describePrompt(game: Game & Table): Question {
	const {board, state} = game;
	const {prompt} = state;
	switch (prompt.kind) {
		case 'roll':
			return {title: `On ${placeOf(game, state.position[prompt.player])}`, facts: []};
		case 'buy': {
			const {price, rents} = deedAt(board, prompt.space);
			return describeOffer(game, `Buy ${placeOf(game, prompt.space)}?`, price, `Rent ${money(board, rents[0])}`);
		}

		case 'build': {
			const {housePrice, rents} = deedAt(board, prompt.space);
			const houses = state.houses[prompt.space];
			const rise = `Rent ${money(board, rents[houses])} → ${money(board, rents[houses + 1])}`;
			return describeOffer(game, `Build house ${houses + 1} on ${placeOf(game, prompt.space)}?`, housePrice, rise);
		}

		case 'debt':
			return describeDebt(game, prompt);
		case 'over':
			return {title: `${announceWinners(game, prompt)}!`, facts: [explainEnding(game, prompt)]};
	}
}

function describeOffer({board, state}: Game, title: string, cost: number, income: string): Question {
	const left = state.cash[state.prompt.player] - cost;
	const outlay = left < 0 ? `${money(board, -left)} short` : `Leaves ${money(board, left)}`;
	const question = {title, facts: [`Costs ${money(board, cost)}`, income, outlay]};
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
