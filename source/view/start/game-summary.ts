import {money} from '../../base/money.ts';
import {capitalize, count} from '../../base/words.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import type {Lobby} from '../../table/lobby/lobby.ts';
import {changedRules, hasPresets, PRESETS, underRulesOf, withPreset} from '../../table/lobby/presets.ts';
import type {FormPanel, FormRemark} from '../pages/form-panels.ts';
import {describeLength} from '../sentences/lengths.ts';
import {RULE_LABELS, showRule} from '../sentences/rule-labels.ts';
import type {Forms} from './forms.ts';
import {houseRulesFor} from './house-rules.ts';
import type {ReadyGame} from './ready-game.ts';

function describeEnd({ending, winner, rounds}: Rules): string {
	const limit = count(rounds, 'round');
	if (ending === 'lastStanding') return `The last one left wins${rounds > 0 ? `, or the richest after ${limit}` : ''}.`;
	if (winner === 'cash')
		return `The most cash wins once anyone is out${rounds > 0 ? `, or the richest after ${limit}` : ''}.`;
	return `The richest wins once anyone is out${rounds > 0 ? `, or after ${limit}` : ''}.`;
}

/** The rules that a summary always gives, or that the seats make plain. */
const TOLD = new Set(['cash', 'dealtDeeds', 'ending', 'winner', 'rounds', 'minPlayers', 'maxPlayers']);

/** How the game begins and ends. */
export function describeStakes(board: Board): string {
	const {rules} = board;
	const deeds = rules.dealtDeeds > 0 ? ` and ${count(rules.dealtDeeds, 'deed')}` : '';
	return `${money(board, rules.cash)}${deeds} each. ${describeEnd(rules)}`;
}

/** A sentence for each of these options, with its value on this board. */
export function describeOptions(board: Board, keys: ReadonlyArray<keyof Rules>, base = board): string[] {
	const houseRules = houseRulesFor(base);
	return keys.map(key => {
		const rule = houseRules.find(known => known.key === key);
		return `${capitalize(rule?.label ?? RULE_LABELS[key].label)}: ${rule?.show(board.rules[key]) ?? showRule(board, key, board.rules[key])}.`;
	});
}

/** Where there is a Quick game too, the usual rules are the long ones, and should not pass for it. */
function isFullGame(board: Board): boolean {
	return hasPresets(board) && board.rules.ending === 'lastStanding' && board.rules.rounds === 0;
}

/** The name of the rules, and a sentence for every option that differs from the board's own. */
export function identifyRules(lobby: Lobby, board: Board, players: number): {name: string; changes: string[]} {
	const {rules} = board;
	const changesFrom = (base: Board): Array<keyof Rules> =>
		Object.keys(changedRules(base.rules, rules)) as Array<keyof Rules>;
	const written = lobby.asWritten(board);
	const [{base, label}] = [
		{base: written, label: isFullGame(written) ? 'The full game' : 'The usual rules'},
		...lobby
			.boards()
			.flatMap(({label: game, opened}) =>
				opened ? {base: underRulesOf(written, lobby.asWritten(opened.board)), label: `${game}'s rules`} : [],
			),
	].toSorted((a, b) => changesFrom(a.base).length - changesFrom(b.base).length);
	const isPlayedAs = (other: Board): boolean => changesFrom(other).every(key => key === 'maxPlayers');
	const preset = hasPresets(base) ? PRESETS.find(one => isPlayedAs(withPreset(base, one, players))) : undefined;
	return {
		name: preset?.label ?? (isPlayedAs(base) || base !== written ? label : 'House rules'),
		changes: describeOptions(
			board,
			changesFrom(base).filter(key => !TOLD.has(key)),
			base,
		),
	};
}

/** It keeps its place while the simulator works, so that nothing jumps when the figure comes. */
export function lengthRemark(forms: Forms, {board, seats}: ReadyGame): FormRemark {
	const length = forms.lengthOf(board, seats.length);
	return length ? {text: describeLength(length), tone: 'notice'} : {text: ''};
}

/** Exactly what will be played: the board, who plays, by which rules and for about how long. */
export function summaryPanel(forms: Forms, game: ReadyGame): FormPanel {
	const {name, changes} = identifyRules(forms.lobby, game.board, game.seats.length);
	const text = [`${name}:`, describeStakes(game.board), ...changes].join(' ');
	return {kind: 'form', preview: game, remarks: [{text}, lengthRemark(forms, game)]};
}
