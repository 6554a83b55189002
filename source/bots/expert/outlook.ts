import {netWorth, playersFrom, type Game} from '../../game/engine/index.ts';
import {featuresOf} from './features.ts';
import {scoresOf, softmax, type ExpertView, type Features, type Networks} from './network.ts';
import {terrainOf} from './terrain.ts';
import {imagine, settle} from './what-if.ts';

/** How a position looks, by player. */
export type Outlook = {readonly chances: readonly number[]; readonly game: Game};

/** Nearer than this to 0 or 1, the estimate says nothing more. */
const SLIMMEST = 1e-6;
/** What the usual price in hand adds to a standing. Where the network is unsure, more money is then still better. */
const THRIFT = 0.02;

export function familyOf({board}: Pick<Game, 'board'>): keyof Networks {
	return board.rules.building === 'sets' ? 'sets' : 'plain';
}

/** The players left in a settled game, from the one whose turn it is, and their position as the network sees it. */
export function describe(game: Game): {readonly players: readonly number[]; readonly features: Features} {
	const players = playersFrom(game.state, game.state.mover);
	return {players, features: featuresOf(game, players, game.state.prompt.kind === 'end')};
}

/** Settles an imagined game, and estimates it. */
export function outlookOf(imagined: ExpertView, isTurnOver = false): Outlook {
	settle(imagined, isTurnOver);
	const {prompt, cash} = imagined.state;
	const chances = cash.map(() => 0);
	if (prompt.kind === 'over') {
		for (const winner of prompt.winners) chances[winner] = 1 / prompt.winners.length;
	} else {
		const {players, features} = describe(imagined);
		const shares = softmax(scoresOf(imagined.networks[familyOf(imagined)], features));
		for (let order = 0; order < players.length; order++) chances[players[order]] = shares[order];
	}

	return {chances, game: imagined};
}

/** The outlook if nothing more is done at this prompt. */
export function outlookNow(view: ExpertView, isTurnOver = false): Outlook {
	return outlookOf(imagine(view), isTurnOver);
}

/** What the expert tries to raise: its chance as log odds, which still tell choices apart in a game that is nearly won or lost. */
export function standingIn({chances, game}: Outlook, player: number): number {
	const odds = Math.log((chances[player] + SLIMMEST) / (1 - chances[player] + SLIMMEST));
	return odds + (THRIFT * netWorth(game, player)) / terrainOf(game.board).unit;
}

/** The first, unless the second is better for the player. */
export function better(a: Outlook, b: Outlook, player: number): Outlook {
	return standingIn(b, player) > standingIn(a, player) ? b : a;
}
