import {money} from '../../base/money.ts';
import {count} from '../../base/words.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import type {Lobby} from '../../table/lobby/lobby.ts';
import {
	changedRules,
	isLikeClassic,
	ORIGINAL,
	presetsFor,
	underRulesOf,
	withPreset,
} from '../../table/lobby/presets.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {FormPanel, FormRemark} from '../pages/form-panels.ts';
import {describeLength, estimateLength, type LengthEstimate} from '../sentences/lengths.ts';
import {RULE_LABELS, showRule} from '../sentences/rule-labels.ts';
import {describeLimit, hasLimit} from '../sentences/rules.ts';
import type {Forms} from './forms.ts';
import type {ReadyGame} from './ready-game.ts';

function describeEnd(rules: Rules): string {
	const {ending, winner} = rules;
	const limit = describeLimit(rules);
	if (ending === 'lastStanding')
		return `The last one left wins${hasLimit(rules) ? `, or the richest after ${limit}` : ''}.`;
	if (winner === 'cash')
		return `The most cash wins once anyone is out${hasLimit(rules) ? `, or the richest after ${limit}` : ''}.`;
	return `The richest wins once anyone is out${hasLimit(rules) ? `, or after ${limit}` : ''}.`;
}

/** The rules that a summary always gives, or that the seats make plain. */
const TOLD = new Set(['cash', 'dealtDeeds', 'ending', 'winner', 'rounds', 'minutes', 'minPlayers', 'maxPlayers']);

/** How the game begins and ends. */
export function describeStakes(board: Board): string {
	const {rules} = board;
	const deeds = rules.dealtDeeds > 0 ? ` and ${count(rules.dealtDeeds, 'deed')}` : '';
	return `${money(board, rules.cash)}${deeds} each. ${describeEnd(rules)}`;
}

/** A sentence for each of these options, with its value on this board. */
export function describeOptions(board: Board, keys: ReadonlyArray<keyof Rules>): string[] {
	return keys.map(key => `${RULE_LABELS[key].label}: ${showRule(board, key, board.rules[key])}.`);
}

/** Where there is a Quick game too, the usual rules are the long ones, and should not pass for it. */
function isFullGame(board: Board): boolean {
	return isLikeClassic(board) && board.rules.ending === 'lastStanding' && !hasLimit(board.rules);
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
	const preset = presetsFor(base)
		.filter(one => one !== ORIGINAL || base === written)
		.find(one => isPlayedAs(withPreset(base, one, players)));
	return {
		name: preset?.label ?? (isPlayedAs(base) || base !== written ? label : 'House rules'),
		changes: describeOptions(
			board,
			changesFrom(base).filter(key => !TOLD.has(key) && key !== preset?.id),
		),
	};
}

/** There is none until the simulator has finished. */
export function estimateFor(forms: Forms, {board, seats}: ReadyGame): LengthEstimate | undefined {
	const length = forms.lengthOf(board, seats.length);
	return length && estimateLength(length, seats.filter(isPerson).length / seats.length, board.rules.minutes);
}

/** It keeps its place while the simulator works, so that nothing jumps when the figure comes. */
export function lengthRemark(forms: Forms, game: ReadyGame): FormRemark {
	const length = estimateFor(forms, game);
	return length ? {text: describeLength(length), tone: 'notice'} : {text: ''};
}

/** Exactly what will be played: the board, who plays, by which rules and for about how long. */
export function summaryPanel(forms: Forms, game: ReadyGame): FormPanel {
	const {name, changes} = identifyRules(forms.lobby, game.board, game.seats.length);
	const text = [`${name}:`, describeStakes(game.board), ...changes].join(' ');
	return {kind: 'form', preview: game, remarks: [{text}, lengthRemark(forms, game)]};
}
