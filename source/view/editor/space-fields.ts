import {fold} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {briefMoney, withoutMoneyWord} from '../../base/money.ts';
import {range} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import {COLOR_NAMES, colorNamedBy} from '../../board/colors.ts';
import {replaceSpace} from '../../board/editing/arranging.ts';
import {deckAt} from '../../board/editing/decks.ts';
import {matchChoice, parseFigure, readFigure, readName, readText, type Field} from '../../board/editing/field.ts';
import {kindOf, kindsFor, withKind} from '../../board/editing/kinds.ts';
import {renameSpace} from '../../board/editions/rename.ts';
import {LIMITS} from '../../board/limits.ts';
import {isHotel, type Board, type Deed, type Effect, type Space} from '../../game/engine/index.ts';
import {describeEffects} from '../sentences/spaces.ts';

export const NAME_FIELD = 'name';
const NONE = 'none';
const MOST_RENTS = LIMITS.houses + 1;

type Change = (change: Partial<Space>) => Board;

function setField(board: Board, deed: Deed, change: Change): Field {
	const groups = board.spaces.flatMap(other => (other.deed?.rentBy === deed.rentBy ? (other.deed.group ?? []) : []));
	const unused = deed.rentBy === 'houses' ? COLOR_NAMES.filter(color => !groups.map(colorNamedBy).includes(color)) : [];
	return {
		id: 'set',
		label: 'Set',
		value: deed.group ?? NONE,
		about: 'Type a name to begin a new set.',
		aboutEnter: 'Enter lists the sets.',
		choices: [...new Set([...groups, ...unused, NONE])],
		write(typed) {
			const text = readText(typed, "A set's name");
			if (['', NONE].includes(text.toLowerCase())) return change({deed: {...deed, group: undefined}});
			const group = [text, ...groups].findLast(known => fold(known) !== '' && fold(known) === fold(text)) ?? text;
			const {color} = board.spaces.find(other => other.deed?.group === group) ?? {};
			return change({deed: {...deed, group}, color});
		},
	};
}

function colorField({color}: Space, change: Change): Field {
	const choices = [...COLOR_NAMES, NONE];
	return {
		id: 'color',
		label: 'Colour',
		value: color ?? NONE,
		about: 'The band on its cell.',
		aboutEnter: 'Enter lists the colours, or type a code such as #ff8800.',
		choices,
		write(typed) {
			const choice = /^#[\da-f]{6}$/i.test(typed.trim()) ? typed.trim() : matchChoice(typed || NONE, choices);
			return change({color: choice === NONE ? undefined : choice});
		},
	};
}

function rentLabel(board: Board, {rentBy}: Deed, step: number): string {
	if (rentBy !== 'houses') return `${step + 1} owned`;
	return step === 0 ? 'Rent' : isHotel(board, step) ? 'Hotel' : count(step, 'house');
}

/** A line for each rent, and an empty one for adding another. */
function rentFields(board: Board, deed: Deed, change: Change): Field[] {
	const {rents, rentBy, set, price, housePrice} = deed;
	const most = Math.min(MOST_RENTS, rentBy === 'houses' ? Infinity : Math.max(set.length, rents.length));
	const withRents = (next: readonly number[]): Board => {
		if (next.length > MOST_RENTS) throw new InputError(`A deed has at most ${MOST_RENTS} rents.`);
		const hasHouses = rentBy === 'houses' && next.length > 1;
		return change({deed: {...deed, rents: next, housePrice: hasHouses ? housePrice || Math.ceil(price / 2) : 0}});
	};

	return range(0, Math.min(most, rents.length + 1)).map(step => ({
		id: `rent${step}`,
		label: rentLabel(board, deed, step),
		value: step === rents.length ? '' : rentBy === 'dice' ? String(rents[step]) : briefMoney(board, rents[step]),
		placeholder: NONE,
		unit: rentBy === 'dice' ? '× dice' : undefined,
		about:
			step > 0
				? 'Left empty, the rents end before this one.'
				: `${rentBy === 'dice' ? 'The rent is this many times the dice. ' : ''}Type several, as in 2/10/30, to set all the rents.`,
		write(typed) {
			if (step > 0 && typed.trim() === '') return withRents(rents.slice(0, step));
			const parts = typed.trim().split(/\s*[/;\t]\s*|, +/);
			const words =
				parts.length === 1 && parseFigure(withoutMoneyWord(board, typed)) === undefined
					? typed.trim().split(/[ ,]+/)
					: parts;
			const figures = words.map(word => readFigure(withoutMoneyWord(board, word)));
			return withRents(
				figures.length > 1 ? [...rents.slice(0, step), ...figures] : rents.toSpliced(step, 1, figures[0]),
			);
		},
	}));
}

function deedFields(board: Board, space: Space, deed: Deed, change: Change): Field[] {
	const amount = (id: 'price' | 'housePrice', label: string, about: string): Field => ({
		id,
		label,
		about,
		value: briefMoney(board, deed[id]),
		unit: id === 'housePrice' ? ' a house' : undefined,
		write: typed => change({deed: {...deed, [id]: readFigure(withoutMoneyWord(board, typed))}}),
	});
	const hasHouses = deed.rentBy === 'houses' && deed.rents.length > 1;
	const takesSetColor = space.color === undefined && colorNamedBy(deed.group ?? '') !== undefined;
	return [
		setField(board, deed, change),
		...(takesSetColor ? [] : [colorField(space, change)]),
		amount('price', 'Price', 'What the deed costs. Its rents stay as they are.'),
		...(hasHouses || deed.housePrice > 0 ? [amount('housePrice', 'Building', 'What each house costs to build.')] : []),
		...rentFields(board, deed, change),
	];
}

function effectFields(board: Board, {effects}: Space, change: Change): Field[] {
	return effects.flatMap((effect, at): Field[] => {
		const field = (label: string, value: string, about: string, read: (typed: string) => Effect): Field[] => [
			{id: effect.kind, label, value, about, write: typed => change({effects: effects.with(at, read(typed))})},
		];
		if ('amount' in effect) {
			const [label, about] = effect.kind.startsWith('pay') ? ['Pay', 'costs'] : ['Collect', 'pays'];
			return field(label, briefMoney(board, effect.amount), `What landing here ${about}.`, typed => ({
				...effect,
				amount: readFigure(withoutMoneyWord(board, typed)),
			}));
		}

		if (effect.kind === 'draw') {
			const value = `${count(board.decks[effect.deck].cards.length, 'card')}…`;
			const about = 'Enter opens the deck, to read and change its cards.';
			return [{id: 'cards', label: 'Deck', value, about, deck: effect.deck, write: () => board}];
		}

		if (effect.kind === 'wait') {
			return field('Turns', String(effect.turns), 'How many turns are missed.', typed => ({
				...effect,
				turns: readFigure(typed, 1, LIMITS.wait),
			}));
		}

		if (effect.kind !== 'move') return [];
		return field('Spaces', String(effect.steps), 'How far the token moves. With a minus, it moves back.', typed => ({
			...effect,
			steps: readFigure(typed, -LIMITS.mostSpaces, LIMITS.mostSpaces),
		}));
	});
}

/** The form for one space. */
export function spaceFields(board: Board, at: number): Field[] {
	const space = board.spaces[at];
	const change: Change = part => replaceSpace(board, at, {...space, ...part});
	const kinds = kindsFor(board);
	const kind: Field = {
		id: 'kind',
		label: 'Kind',
		value: kindOf(board, at),
		about: space.deed ? '' : describeEffects(board, at),
		aboutEnter: 'Enter lists the kinds.',
		choices: kinds,
		write: typed => withKind(board, at, matchChoice(typed, [...new Set([...kinds, kindOf(board, at)])])),
	};
	return [
		{
			id: NAME_FIELD,
			label: 'Name',
			value: space.name,
			about:
				deckAt(board, at) === undefined
					? 'Type a name, and Enter goes on to the next deed. Or paste a list of names.'
					: 'Type a name for this space. Ctrl-K opens its cards.',
			write: typed => renameSpace(board, at, readName(typed)),
		},
		{
			id: 'short',
			label: 'Short',
			value: space.short ?? '',
			placeholder: 'automatic',
			about: 'The name for a narrow cell. Left empty, one is made from the name.',
			write: typed => change({short: readText(typed, 'A short name') || undefined}),
		},
		...(at === 0 ? [] : [kind]),
		...(space.deed ? deedFields(board, space, space.deed, change) : effectFields(board, space, change)),
	];
}
