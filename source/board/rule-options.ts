import * as v from 'valibot';
import type {Rules} from '../engine/index.ts';
import {amount, described, flag, mapping, oneOf, wholeNumber} from './fields.ts';
import {LIMITS} from './limits.ts';
import type {Finding} from './problems.ts';

const players = wholeNumber(2, LIMITS.players);

/** Every rule option, as files and `--rule` give it. */
export const RULE_OPTIONS: {[Key in keyof Rules]: v.GenericSchema<Rules[Key]>} = {
	minPlayers: described(players, 'The fewest players.'),
	maxPlayers: described(players, 'The most players.'),
	cash: described(wholeNumber(1, LIMITS.amount), 'What each player starts with.'),
	salary: described(amount, 'Paid for each lap.'),
	dice: described(wholeNumber(1, LIMITS.dice), 'How many dice move a token.'),
	building: described(oneOf('none', 'arrival'), 'Where houses may be built.'),
	selling: described(flag, 'Whether the bank buys properties back for half.'),
	outAtZero: described(flag, 'Whether having no cash puts a player out.'),
	ending: described(oneOf('lastStanding', 'firstOut'), 'When the game ends.'),
	winner: described(oneOf('cash', 'netWorth'), 'What decides the winner when the first player out ends the game.'),
	rounds: described(wholeNumber(0, LIMITS.rounds), 'The round limit, or 0 for none.'),
	undo: described(flag, 'Whether moves can be taken back.'),
};

export const rulesSchema = mapping(v.partial(v.object(RULE_OPTIONS)).entries, 'rule options, such as cash: 1500');

export const DEFAULT_RULES: Rules = {
	minPlayers: 2,
	maxPlayers: 6,
	cash: 1500,
	salary: 200,
	dice: 2,
	building: 'arrival',
	selling: true,
	outAtZero: false,
	ending: 'lastStanding',
	winner: 'netWorth',
	rounds: 0,
	undo: true,
};

/** Options that are each valid, but not together. */
export function findRuleConflicts({minPlayers, maxPlayers}: Rules): Finding[] {
	if (minPlayers <= maxPlayers) return [];
	const message = `minPlayers: found ${minPlayers}, expected no more than maxPlayers, which is ${maxPlayers}.`;
	return [{path: ['rules', 'minPlayers'], message}];
}
