import {settle} from '../../base/errors.ts';
import {asciiDigits} from '../../base/numbers.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import type {Lobby} from '../../table/lobby/lobby.ts';
import {
	BY_THE_BOOK,
	changedRules,
	hasPresets,
	PRESETS,
	QUICK,
	withPreset,
	type Preset,
} from '../../table/lobby/presets.ts';
import type {FormRemark} from '../pages/form-panels.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {briefLength} from '../sentences/lengths.ts';
import {HOARDING_NOTE, rewardsHoarding} from '../sentences/rules.ts';
import type {Form, Forms} from './forms.ts';
import {lengthRemark, summaryPanel} from './game-summary.ts';
import {houseRulesFor, stepValue, type HouseRule} from './house-rules.ts';
import type {ReadyGame} from './ready-game.ts';

const HOUSE_RULES = {id: 'house', label: 'House rules…', about: 'Set each rule yourself, starting from these.'};

const SUGGESTED = {rounds: 30, winner: 'netWorth'} as const;

const START_LABELS = {suggested: 'Start as suggested', asTheyAre: 'Start with these rules', done: 'Start the game'};
const ROOM_LABELS = {suggested: 'Use the suggested rules', asTheyAre: 'Use these rules', done: 'Use these rules'};

/** What the forms for rules work on. */
export type RulesPicker = {
	/** The players, and the board with the house rules chosen so far. */
	readonly game: () => ReadyGame;
	readonly change: (board: Board) => void;
	readonly finish: (board: Board) => void;
	/** In a room, choosing the rules starts nothing, and undo and advice are the table's options instead. */
	readonly isForRoom?: boolean;
	/** Whether the presets open on the house rules, and so on the rules as they stand. */
	opensOnHouseRules: boolean;
};

function suggestsLimit({board: {rules}, seats}: ReadyGame): boolean {
	return seats.some(({bot}) => bot) && rewardsHoarding(rules) && rules.rounds === 0;
}

function hoardingAdvice(game: ReadyGame): FormRemark[] {
	const advice = suggestsLimit(game)
		? `Bots know it. Suggested: ${SUGGESTED.rounds} rounds, with net worth deciding.`
		: 'For a livelier game, let net worth decide.';
	return rewardsHoarding(game.board.rules) ? [{text: `${HOARDING_NOTE} ${advice}`, tone: 'notice'}] : [];
}

function houseRulesForm(forms: Forms, original: Board, picker: RulesPicker): Form {
	const {change, finish, isForRoom} = picker;
	const houseRules = houseRulesFor(original).filter(({key}) => !isForRoom || (key !== 'undo' && key !== 'advice'));
	const labels = isForRoom ? ROOM_LABELS : START_LABELS;
	return () => {
		let typing: {readonly key: string; readonly value: string; readonly problem?: string} | undefined;
		return cursor => {
			const game = picker.game();
			const {board} = game;
			const changed = (rules: Partial<Rules>): Board => ({...board, rules: {...board.rules, ...rules}});
			const ruleChoice = (rule: HouseRule): LiveChoice => {
				const {key, label, about} = rule;
				const adjust = (by: 1 | -1): void => change(changed({[key]: stepValue(rule, board.rules[key], by)}));
				return {id: key, label, about, detail: rule.show(board.rules[key]), adjust, run: () => adjust(1)};
			};

			const suggests = suggestsLimit(game);
			const numeric = houseRules.find(({key}) => key === cursor && typeof board.rules[key] === 'number');
			const typed = typing?.key === cursor ? typing : undefined;
			const submit = ({key, value}: NonNullable<typeof typing>): Promise<void> =>
				settle(
					forms.lobby.changeRule(board, key, asciiDigits(value.normalize('NFKC'))),
					next => {
						typing = undefined;
						change(next);
					},
					({message}) => (typing = {key, value, problem: message}),
				);
			return {
				question: {title: 'House rules', facts: []},
				choices: [
					...(suggests ? [{id: 'suggested', label: labels.suggested, run: () => finish(changed(SUGGESTED))}] : []),
					{id: 'start', label: suggests ? labels.asTheyAre : labels.done, run: () => finish(board)},
					...houseRules.map(ruleChoice),
				],
				panel: {
					kind: 'form',
					preview: {board},
					remarks: [...hoardingAdvice(game), lengthRemark(forms, game)],
					field: numeric && {label: numeric.label, wanted: 'a number', value: typed?.value, problem: typed?.problem},
				},
				fields: numeric && {text: text => (typing = {...typed, key: numeric.key, value: String(text)})},
				shortcuts: typed && [{id: 'submit', label: 'Confirm', run: () => submit(typed)}],
				back: typed && (() => (typing = undefined)),
			};
		};
	};
}

/** A preset starts from the board's own rules, not from the last game's. A sheet has only those that it borrowed. */
function underPreset(lobby: Lobby, {board, seats}: ReadyGame, preset: Preset): Board {
	const written = lobby.asWritten(board);
	const {rules} = lobby.underFlags(withPreset(hasPresets(written) ? written : board, preset, seats.length));
	// The seats are taken already.
	return {...board, rules: {...rules, minPlayers: board.rules.minPlayers, maxPlayers: board.rules.maxPlayers}};
}

/** A board of Classic's kind has three ways to play, each with its usual length. Any other has only its house rules. */
export function rulesForm(forms: Forms, original: Board, picker: RulesPicker): Form {
	const houseRules = houseRulesForm(forms, original, picker);
	if (!hasPresets(original)) return houseRules;
	const openHouseRules = (): void => {
		picker.opensOnHouseRules = true;
		forms.open(houseRules);
	};

	return () => {
		const first = picker.game();
		const changes = changedRules(underPreset(forms.lobby, first, BY_THE_BOOK).rules, first.board.rules);
		const usual = (picker.opensOnHouseRules ? HOUSE_RULES : Object.keys(changes).length === 0 ? BY_THE_BOOK : QUICK).id;
		return (cursor = usual) => {
			const game = picker.game();
			const ways = [
				...PRESETS.map(preset => ({...preset, board: underPreset(forms.lobby, game, preset)})),
				{...HOUSE_RULES, board: game.board},
			];
			return {
				question: {title: 'How will you play?', facts: []},
				choices: ways.map(({id, label, about, board}) => {
					const length = forms.lengthOf(board, game.seats.length);
					const run = id === HOUSE_RULES.id ? openHouseRules : () => picker.finish(board);
					return {id, label, about, detail: length && briefLength(length), run};
				}),
				usual,
				panel: summaryPanel(forms, {...game, board: (ways.find(({id}) => id === cursor) ?? ways[0]).board}),
			};
		};
	};
}
