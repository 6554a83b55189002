import type {Game, State} from '../../engine/index.ts';
import type {GameRecord} from '../../match/record.ts';
import {riskOfAccepting, type Risk} from '../../odds/risk.ts';
import {SeededSource} from '../../random/seeded-source.ts';
import {signedMoney} from '../money.ts';
import {describePrompt, type Question} from './prompts.ts';

/** What the other players' turns have brought the player since their own last one, which a short log may have lost. */
function gainSinceLastTurn({steps, cursor}: GameRecord, player: number): number {
	let gain = 0;
	for (let index = cursor; index > 0 && steps[index - 1].state.mover !== player; index--) {
		gain += steps[index].state.cash[player] - steps[index - 1].state.cash[player];
	}

	return gain;
}

/** A prompt is described several times for each paint, and its risk is worked out only for the first. */
const risks = new WeakMap<State, Risk>();

function riskAt(game: Game): Risk {
	// An estimate has dice of its own, so that it is the same each time and tells nothing of the game's.
	const risk = risks.get(game.state) ?? riskOfAccepting(game, new SeededSource({number: 0, dice: []}));
	risks.set(game.state, risk);
	return risk;
}

/** The prompt: with an offer, the risk of taking it, and at the start of a turn, what came in meanwhile. */
export function describePromptInFull(
	game: GameRecord & {readonly ownPlayers?: readonly number[]},
	arrow?: string,
): Question {
	const {kind, player} = game.state.prompt;
	const question = describePrompt(game, () => riskAt(game), arrow);
	// A screen that has one player shows them the same beside their cash.
	const gain = kind === 'roll' && game.ownPlayers?.length !== 1 ? gainSinceLastTurn(game, player) : 0;
	return gain === 0
		? question
		: {...question, facts: [...question.facts, `Others' turns ${signedMoney(game.board, gain)}`]};
}
