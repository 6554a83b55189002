// The fields that say what a card does.
import {fold, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {briefMoney, withoutMoneyWord} from '../../base/money.ts';
import {range} from '../../base/numbers.ts';
import {didYouMean, list} from '../../base/words.ts';
import {wholeGroupOf} from '../../board/editing/arranging.ts';
import {matchChoice, readFigure, type Field} from '../../board/editing/field.ts';
import {scaled} from '../../board/editing/kinds.ts';
import {LIMITS} from '../../board/limits.ts';
import {DIE_FACES, type Board, type Effect, type RollRow} from '../../game/engine/index.ts';

export const NOTHING = 'Nothing';
const USUAL_RENT = 'as usual';
const MOST_TIMES = 100;

/** In the order in which a card's effects happen. A card has at most one of those from `move` on. */
const LABELS: Record<Effect['kind'], string> = {
	pay: 'Pay the bank',
	collect: 'Collect from the bank',
	payEach: 'Pay each player',
	collectEach: 'Collect from each player',
	repairs: 'Pay for each building',
	jackpot: 'Collect the pot',
	freeHouse: 'Build a house free',
	wait: 'Miss turns',
	move: 'Move forward',
	advance: 'Advance to a space',
	jump: 'Go to a space, no salary',
	goToJail: 'Go to jail',
	roll: 'Roll a die to decide',
	draw: 'Draw a card',
};
const KINDS = Object.keys(LABELS);

function labelOf(effect: Effect): string {
	return effect.kind === 'move' && effect.steps < 0 ? 'Move back' : LABELS[effect.kind];
}

/** Two effects of one rank cannot be on one card. */
function rankOf({kind}: Effect): number {
	return Math.min(KINDS.indexOf(kind), KINDS.indexOf('move'));
}

/** Every effect that a card can have, with the amount or the target of the one that it would replace. */
function effectsFor(board: Board, old: Effect | undefined, written: number | undefined): Effect[] {
	const amount = written ?? (old && 'amount' in old ? old.amount : scaled(board, 50));
	const targets = old && 'targets' in old ? old.targets : [0];
	const steps = old?.kind === 'move' ? Math.abs(old.steps) : 3;
	const outcomes: RollRow[] = [
		{faces: [1, 2, 3], effects: [{kind: 'pay', amount}]},
		{faces: [4, 5, 6], effects: [{kind: 'collect', amount}]},
	];
	return [
		...(['collect', 'pay', 'collectEach', 'payEach'] as const).map(kind => ({kind, amount})),
		{kind: 'repairs', house: scaled(board, 25), hotel: scaled(board, 100)},
		{kind: 'advance', targets},
		{kind: 'jump', targets},
		{kind: 'move', steps},
		{kind: 'move', steps: -steps},
		{kind: 'goToJail'},
		{kind: 'wait', turns: 1},
		{kind: 'freeHouse'},
		{kind: 'jackpot'},
		{kind: 'roll', outcomes},
	];
}

/** Each space by its name, and then each set. A name that several spaces have stands for them all. */
function placesOn({spaces}: Board): Map<string, readonly number[]> {
	const places = new Map<string, readonly number[]>();
	for (const [space, {name}] of spaces.entries()) places.set(name, [...(places.get(name) ?? []), space]);
	for (const {deed} of spaces) if (deed && deed.set.length > 1) places.set(`Nearest ${deed.group}`, deed.set);
	return places;
}

export function nameTargets(board: Board, targets: readonly number[]): string {
	const group = wholeGroupOf(board, targets);
	return group !== undefined
		? `Nearest ${group}`
		: list([...new Set(targets.map(space => board.spaces[space].name))], 'or');
}

type Write<Value> = (value: Value) => Board;

function targetField(board: Board, targets: readonly number[], write: Write<readonly number[]>): Field {
	const places = placesOn(board);
	const names = [...places.keys()];
	return {
		id: 'target',
		label: 'Space',
		value: nameTargets(board, targets),
		about: 'Type the start of its name.',
		aboutEnter: 'Enter lists the spaces and the sets.',
		choices: names,
		write(typed) {
			if (!names.some(name => name === typed || fold(name).startsWith(fold(typed))) || typed.trim() === '')
				throw new InputError(`No space is called ${quote(typed)}.${didYouMean(typed, names)}`);
			return write(places.get(matchChoice(typed, names)) ?? targets);
		},
	};
}

function surchargeField(effect: Effect & {kind: 'advance'}, write: Write<Effect>): Field {
	const {surcharge, ...plain} = effect;
	return {
		id: 'surcharge',
		label: 'Rent there',
		value: surcharge ? `${surcharge.times} × ${surcharge.of}` : USUAL_RENT,
		about: 'What its owner gets. Type any multiple, such as 3 x rent or 5 x dice.',
		choices: [USUAL_RENT, '2 × rent', '3 × rent', '10 × dice'],
		write(typed) {
			if (USUAL_RENT.startsWith(typed.trim().toLowerCase())) return write(plain);
			const [, figure, word] = /^\s*([\d,]+)\s*(?:[x×*]|times)?\s*(\w*)\s*$/i.exec(typed) ?? ['', typed, ''];
			const of = word !== '' && matchChoice(word, ['rent', 'dice']) === 'dice' ? 'dice' : 'rent';
			return write({...plain, surcharge: {of, times: readFigure(figure, 1, of === 'rent' ? MOST_TIMES : 1_000_000)}});
		},
	};
}

function within(prefix: string, fields: readonly Field[]): Field[] {
	return fields.map(field => ({...field, id: `${prefix}.${field.id}`, label: `  ${field.label}`}));
}

/** Each row of a roll table, and an empty one for adding another. Faces that are given to a row leave any other. */
function rollFields(board: Board, rows: readonly RollRow[], write: Write<readonly RollRow[]>): Field[] {
	return range(0, Math.min(DIE_FACES, rows.length + 1)).flatMap(at => {
		const row = rows.at(at) ?? {faces: [], effects: []};
		const faces: Field = {
			id: `faces${at}`,
			label: 'On a',
			value: list(row.faces, 'or'),
			placeholder: 'other faces',
			about: 'The faces of the die, such as 1, 2 or 4-6. Left empty, this row goes.',
			write(typed) {
				const taken = [...typed.matchAll(/(\d+)(?: *(?:[-–]|to) *(\d+))?/g)].flatMap(([, first, last = first]) =>
					range(readFigure(first, 1, DIE_FACES), readFigure(last, Number(first), DIE_FACES) + 1),
				);
				const next = rows
					.map(other => ({...other, faces: other.faces.filter(face => !taken.includes(face))}))
					.toSpliced(at, 1, {...row, faces: [...new Set(taken)]})
					.filter(other => other.faces.length > 0);
				if (next.length === 0 || (taken.length === 0 && typed.trim() !== ''))
					throw new InputError(`Type faces from 1 to ${DIE_FACES}.`);
				return write(next);
			},
		};
		if (at === rows.length) return faces;
		const inner = actionFields(board, row.effects, effects => write(rows.with(at, {...row, effects})), {
			isInRoll: true,
		});
		return [faces, ...within(`row${at}`, inner)];
	});
}

function detailFields(board: Board, effect: Effect, write: Write<Effect>): Field[] {
	const amount = (label: string, value: number, change: (figure: number) => Effect): Field => ({
		id: label,
		label,
		value: briefMoney(board, value),
		about: 'Where the text gives this amount, it changes too.',
		write: typed => write(change(readFigure(withoutMoneyWord(board, typed)))),
	});
	const number = (label: string, value: number, most: number, change: (figure: number) => Effect): Field[] => [
		{id: label, label, value: String(value), about: '', write: typed => write(change(readFigure(typed, 1, most)))},
	];
	if ('amount' in effect) return [amount('Amount', effect.amount, figure => ({...effect, amount: figure}))];
	if ('targets' in effect) {
		const target = targetField(board, effect.targets, targets => write({...effect, targets}));
		const hasRent = effect.targets.some(space => board.spaces[space].deed);
		return effect.kind === 'advance' && (hasRent || effect.surcharge)
			? [target, surchargeField(effect, write)]
			: [target];
	}

	if (effect.kind === 'repairs')
		return [
			amount('A house', effect.house, house => ({...effect, house})),
			amount('A hotel', effect.hotel, hotel => ({...effect, hotel})),
		];
	if (effect.kind === 'wait') return number('Turns', effect.turns, LIMITS.wait, turns => ({...effect, turns}));
	if (effect.kind === 'move')
		return number('Spaces', Math.abs(effect.steps), LIMITS.mostSpaces, steps => ({
			...effect,
			steps: effect.steps < 0 ? -steps : steps,
		}));
	return effect.kind === 'roll' ? rollFields(board, effect.outcomes, outcomes => write({...effect, outcomes})) : [];
}

/** Each effect with its figures, and an empty line for adding another. A new one takes any amount that is `written` on its card. */
export function actionFields(
	board: Board,
	effects: readonly Effect[],
	write: Write<readonly Effect[]>,
	{isInRoll = false, written}: {readonly isInRoll?: boolean; readonly written?: number},
): Field[] {
	return range(0, effects.length + 1).flatMap(at => {
		const effect = effects.at(at);
		const others = effects.toSpliced(at, 1);
		const offered = effectsFor(board, effect, written).filter(
			each => !others.some(other => rankOf(other) === rankOf(each)) && !(isInRoll && each.kind === 'roll'),
		);
		const choices = [...offered.map(labelOf), NOTHING];
		const kind: Field = {
			id: `does${at}`,
			label: at === 0 ? 'Does' : 'And',
			value: effect ? labelOf(effect) : at === 0 ? NOTHING : '',
			placeholder: 'nothing more',
			about: at === 0 ? '' : 'A card can do several things. Money changes hands before the token moves.',
			aboutEnter: 'Enter lists what it can do.',
			choices,
			write(typed) {
				const choice = matchChoice(typed || NOTHING, choices);
				if (effect && choice === labelOf(effect)) return board;
				const chosen = offered.filter(each => labelOf(each) === choice);
				return write([...others, ...chosen].sort((a, b) => rankOf(a) - rankOf(b)));
			},
		};
		return [kind, ...within(kind.id, effect ? detailFields(board, effect, next => write(effects.with(at, next))) : [])];
	});
}
