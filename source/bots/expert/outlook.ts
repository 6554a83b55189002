import {netWorth, playersFrom, type Game} from '../../game/engine/index.ts';
import {featuresOf} from './features.ts';
import {nearTheLimit} from './last-rounds.ts';
import {scoresOf, softmax, type ExpertView, type Family, type Features} from './network.ts';
import {fondnessFor} from './styles.ts';
import {terrainOf} from './terrain.ts';
import {imagine, settle} from './what-if.ts';

/** How a position looks, by player. */
export type Outlook = {readonly chances: readonly number[]; readonly game: ExpertView};

/** Nearer than this to 0 or 1, the estimate says nothing more. */
const SLIMMEST = 1e-6;
/** What the usual price in hand adds to a standing. Where the network is unsure, more money is then still better. */
const THRIFT = 0.02;
/** About what the usual price in hand does for the odds in an open game. Printed prices and likes are counted at this rate. */
const FACE_VALUE = 0.15;

/** A settled game as the network sees it. `players` are those left, from the one whose turn it is. */
export type NetworkInput = {readonly family: Family; readonly players: readonly number[]; readonly features: Features};

export function describe(game: Game): NetworkInput {
	const players = playersFrom(game.state, game.state.mover);
	const family = game.board.rules.building === 'sets' ? (players.length === 2 ? 'pair' : 'crowd') : 'plain';
	return {family, players, features: featuresOf(game, players, game.state.prompt.kind === 'end')};
}

/** Settles an imagined game, and estimates it. */
export function outlookOf(imagined: ExpertView, isTurnOver = false): Outlook {
	settle(imagined, isTurnOver);
	const {prompt, cash} = imagined.state;
	const chances = cash.map(() => 0);
	if (prompt.kind === 'over') {
		for (const winner of prompt.winners) chances[winner] = 1 / prompt.winners.length;
	} else {
		const {family, players, features} = describe(imagined);
		const scores = scoresOf(imagined.networks[family], features);
		const shares = softmax(family === 'plain' ? scores : nearTheLimit(imagined, players, scores));
		for (let order = 0; order < players.length; order++) chances[players[order]] = shares[order];
	}

	return {chances, game: imagined};
}

/** The outlook if nothing more is done at this prompt. */
export function outlookNow(view: ExpertView, isTurnOver = false): Outlook {
	return outlookOf(imagine(view), isTurnOver);
}

/** The player's chance as log odds, which still tell choices apart in a game that is nearly won or lost. */
export function oddsIn({chances}: Outlook, player: number): number {
	return Math.log((chances[player] + SLIMMEST) / (1 - chances[player] + SLIMMEST));
}

/** What a bot tries to raise. For the expert that is its odds, and a lower rung goes partly by printed prices and its own likes. */
export function standingIn(outlook: Outlook, player: number): number {
	const {game} = outlook;
	const {insight, likes} = game.style;
	const worth = (THRIFT + (1 - insight) * FACE_VALUE) * netWorth(game, player);
	const fondness = likes ? FACE_VALUE * fondnessFor(game, likes, player) : 0;
	return insight * oddsIn(outlook, player) + (worth + fondness) / terrainOf(game.board).unit;
}

/** The first, unless the second is better for the player. */
export function better(a: Outlook, b: Outlook, player: number): Outlook {
	return standingIn(b, player) > standingIn(a, player) ? b : a;
}
