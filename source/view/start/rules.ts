import {settle} from '../../base/errors.ts';
import {asciiDigits} from '../../base/numbers.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Lobby} from '../../table/lobby/lobby.ts';
import {
	AN_EVENING,
	changedRules,
	isLikeClassic,
	ORIGINAL,
	presetsFor,
	QUICK,
	withPreset,
	type Preset,
} from '../../table/lobby/presets.ts';
import type {FormRemark} from '../pages/form-panels.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {briefLength} from '../sentences/lengths.ts';
import {hasLimit, HOARDING_NOTE, rewardsHoarding} from '../sentences/rules.ts';
import type {Form, Forms} from './forms.ts';
import {estimateFor, lengthRemark, summaryPanel} from './game-summary.ts';
import {houseRulesFor, stepRule, type HouseRule} from './house-rules.ts';
import type {ReadyGame} from './ready-game.ts';

const HOUSE_RULES = {id: 'house', label: 'House rules…', about: 'Set each rule yourself, starting from these.'};

/** What the forms for rules work on. */
export type RulesPicker = {
	/** The players, and the board with the house rules chosen so far. */
	readonly game: () => ReadyGame;
	readonly change: (board: Board) => void;
	readonly finish: (board: Board) => void;
	/** In a room, choosing the rules starts nothing, and undo and advice are the table's options instead. */
	readonly isForRoom?: boolean;
	/** Whether the presets open on the house rules, and so on the rules as they stand. */
	readonly opensOnHouseRules?: boolean;
};

function hoardingAdvice({rules}: Board): FormRemark[] {
	const text = `${HOARDING_NOTE} For a livelier game, let net worth decide.`;
	return rewardsHoarding(rules) && !hasLimit(rules) ? [{text, tone: 'notice'}] : [];
}

async function withTyped(lobby: Lobby, board: Board, {read}: HouseRule, typed: string): Promise<Board> {
	let changed = board;
	for (const [key, value] of read?.(asciiDigits(typed.normalize('NFKC')), board.rules) ?? [])
		changed = await lobby.changeRule(changed, key, value);
	return changed;
}

function houseRulesForm(forms: Forms, original: Board, picker: RulesPicker): Form {
	const {change, finish, isForRoom} = picker;
	const houseRules = houseRulesFor(original).filter(({key}) => !isForRoom || (key !== 'undo' && key !== 'advice'));
	return () => {
		let typing: {readonly key: string; readonly value: string; readonly problem?: string} | undefined;
		return cursor => {
			const game = picker.game();
			const {board} = game;
			const ruleChoice = (rule: HouseRule): LiveChoice => {
				const {key, label, about} = rule;
				const adjust = (by: 1 | -1): void => change({...board, rules: stepRule(rule, board.rules, by)});
				return {id: key, label, about, detail: rule.show(board.rules), adjust, run: () => adjust(1)};
			};

			const numeric = houseRules.find(({key, read}) => key === cursor && read);
			const typed = typing?.key === cursor ? typing : undefined;
			const submit = (rule: HouseRule, value: string): Promise<void> =>
				settle(
					withTyped(forms.lobby, board, rule, value),
					next => {
						typing = undefined;
						change(next);
					},
					({message}) => (typing = {key: rule.key, value, problem: message}),
				);
			return {
				question: {title: 'House rules', facts: []},
				choices: [
					{id: 'start', label: isForRoom ? 'Use these rules' : 'Start the game', run: () => finish(board)},
					...houseRules.map(ruleChoice),
				],
				panel: {
					kind: 'form',
					preview: {board},
					remarks: [...hoardingAdvice(board), lengthRemark(forms, game)],
					field: numeric && {label: numeric.label, wanted: 'a number', value: typed?.value, problem: typed?.problem},
				},
				fields: numeric && {text: text => (typing = {...typed, key: numeric.key, value: String(text)})},
				shortcuts: numeric && typed && [{id: 'submit', label: 'Confirm', run: () => submit(numeric, typed.value)}],
				back: typed && (() => (typing = undefined)),
			};
		};
	};
}

/** A preset starts from the board's own rules, not from the last game's. A sheet has only those that it borrowed. */
function baseOf(lobby: Lobby, board: Board): Board {
	const written = lobby.asWritten(board);
	const isOwn = isLikeClassic(board)
		? isLikeClassic(written)
		: presetsFor(written).includes(ORIGINAL) && board.rules.ending === 'firstOut';
	return isOwn ? written : board;
}

function underPreset(lobby: Lobby, {board, seats}: ReadyGame, preset: Preset): Board {
	const {rules} = lobby.underFlags(withPreset(baseOf(lobby, board), preset, seats.length));
	// The seats are taken already.
	return {...board, rules: {...rules, minPlayers: board.rules.minPlayers, maxPlayers: board.rules.maxPlayers}};
}

/** The preset that the rules are already, or else the short game. Bots know that hoarding wins, and would never end the original. */
function usualWay(lobby: Lobby, game: ReadyGame, presets: readonly Preset[]): string {
	const isPlayed = (preset: Preset): boolean =>
		Object.keys(changedRules(underPreset(lobby, game, preset).rules, game.board.rules)).length === 0;
	const played = presets.find(isPlayed);
	if (played === ORIGINAL && game.seats.some(({bot}) => bot)) return AN_EVENING.id;
	return (played ?? (presets.includes(QUICK) ? QUICK : HOUSE_RULES)).id;
}

/** The board's presets, each with its usual length, and the house rules. With no presets, it goes straight to those. */
export function rulesForm(forms: Forms, original: Board, picker: RulesPicker): Form {
	const houseRules = houseRulesForm(forms, original, picker);
	const presets = presetsFor(baseOf(forms.lobby, original));
	if (presets.length === 0) return houseRules;
	return () => {
		const usual = picker.opensOnHouseRules ? HOUSE_RULES.id : usualWay(forms.lobby, picker.game(), presets);
		return (cursor = usual) => {
			const game = picker.game();
			const ways = [
				...presets.map(preset => ({...preset, board: underPreset(forms.lobby, game, preset)})),
				{...HOUSE_RULES, board: game.board},
			];
			return {
				question: {title: 'How will you play?', facts: []},
				choices: ways.map(({id, label, about, board}) => {
					const length = estimateFor(forms, {...game, board});
					const run = id === HOUSE_RULES.id ? () => forms.open(houseRules) : () => picker.finish(board);
					return {id, label, about, detail: length && briefLength(length), run};
				}),
				usual,
				panel: summaryPanel(forms, {...game, board: (ways.find(({id}) => id === cursor) ?? ways[0]).board}),
			};
		};
	};
}
