import {memoize} from '../../base/memoize.ts';
import {moneyForms, withoutCurrencySign} from '../../base/money.ts';
import {widthOf} from '../../base/width.ts';
import {capitalize} from '../../base/words.ts';
import {BANK, createState, isHotel, type Board, type Game} from '../../game/engine/index.ts';
import {labelsFor} from '../../view/labels.ts';
import {captionsOf, rentForms} from '../../view/sentences/captions.ts';
import {activeEffects, countBuildings, currentRent, deedFigures, describeEffects} from '../../view/sentences/spaces.ts';
import {nameOf, type SeatedBoard} from '../../view/sentences/table.ts';
import {colorAt} from '../../view/sets.ts';
import {inkOn, paintOf} from './colors.ts';
import type {BoardPicture, CellPicture, Numbered, Sign, SpacePicture} from './picture.ts';

function signOf(board: Board, space: number): Sign {
	if (space === 0) return 'start';
	const effect = activeEffects(board, space).at(-1);
	switch (effect?.kind) {
		case undefined:
			return space === board.jail ? 'jail' : 'rest';
		case 'draw':
			return /chest/i.test(board.decks[effect.deck].name) ? 'chest' : 'card';
		case 'roll':
			return 'die';
		case 'goToJail':
			return 'toJail';
		case 'wait':
			return 'wait';
		case 'pay':
		case 'payEach':
		case 'repairs':
			return 'pay';
		case 'collect':
		case 'collectEach':
		case 'jackpot':
		case 'freeHouse':
			return 'gain';
		case 'move':
		case 'advance':
		case 'jump':
			return 'move';
	}
}

const NAME_WIDTHS = [7, 11, 16] as const;

export const pictureOfBoard = memoize((board: Board): BoardPicture => {
	const game = {board, state: createState(board, board.rules.maxPlayers)};
	const labels = NAME_WIDTHS.map(width => labelsFor(board.spaces, width));
	const spaces = board.spaces.map(({name, deed}, space): SpacePicture => {
		const named = colorAt(board, space);
		const color = named && paintOf(named);
		const face = {name, shortNames: labels.map(names => names[space]), color, ink: color && inkOn(color)};
		if (!deed) return {...face, sign: signOf(board, space), text: describeEffects(board, space)};
		const figures = deedFigures(game, space).map(({label, short = label, value, wordings, isLand, houses}) => {
			if (wordings) return {label: short, short, value: wordings[0]};
			// The terminal's marks for houses are not the page's.
			return {
				label,
				value,
				isLand,
				short: houses ? countBuildings(board, houses) : short.includes('▲') ? 'Building' : short,
			};
		});
		return {...face, figures};
	});
	return {name: board.name, spaces};
});

/** A phone's cell has room for this many characters. */
const BRIEF = 4;

/** The forms down to the first that fits a phone's cell. */
function briefsOf(forms: readonly string[]): string[] {
	const last = forms.findIndex(form => widthOf(form) <= BRIEF);
	return last === -1 ? [...forms] : forms.slice(0, last + 1);
}

function cellAt(game: Game & SeatedBoard, space: number, showsRent: boolean): CellPicture {
	const {board, state} = game;
	const {deed} = board.spaces[space];
	const unsigned = {board: {...board, ...withoutCurrencySign(board)}, state};
	if (!deed) {
		const effect = activeEffects(board, space).at(-1);
		const hasAmount = space > 0 && effect !== undefined && ('amount' in effect || effect.kind === 'jackpot');
		const briefs = hasAmount ? briefsOf(captionsOf(unsigned, space, effect)) : undefined;
		return {caption: captionsOf(game, space, effect)[0], briefs};
	}

	const [owner, houses, isMortgaged] = [state.owner[space], state.houses[space], state.mortgaged[space] === 1];
	const isRent = owner !== BANK && (showsRent || isMortgaged);
	const [full, bare] = [game, unsigned].map(one =>
		isRent ? rentForms(one, space) : moneyForms(one.board, deed.price),
	);
	const figures = {caption: full[0], briefs: briefsOf(bare)};
	const set = deed.group === undefined ? [] : [capitalize(deed.group)];
	if (owner === BANK) return {...figures, status: [...set, 'For sale'].join(' · ')};
	const held = isMortgaged ? ['mortgaged'] : houses > 0 ? [countBuildings(board, houses)] : [];
	return {
		...figures,
		status: [...set, [`${nameOf(game, owner)}'s`, ...held].join(', ')].join(' · '),
		owner,
		...(isHotel(board, houses) ? {hasHotel: true} : houses > 0 && {houses}),
		// The price is the deed's first figure.
		...(isMortgaged ? {isMortgaged} : {current: 1 + currentRent(game, space)}),
	};
}

/** By a state's list of owners, which steps share for as long as it is the same. */
const known = new WeakMap<object, {readonly causes: readonly unknown[]; readonly cells: Numbered<CellPicture>}>();

/** Few steps change any cell, and a long board has hundreds, so they are worked out once for all the guests. */
export function pictureOfCells(game: Game & SeatedBoard, showsRent: boolean): Numbered<CellPicture> {
	const {board, state, seats} = game;
	const causes = [
		board,
		seats,
		state.houses,
		state.mortgaged,
		board.rules.jailRent || state.jail,
		state.pot,
		showsRent,
	];
	const kept = known.get(state.owner);
	if (kept?.causes.every((cause, index) => cause === causes[index])) return kept.cells;
	const cells = Object.fromEntries(board.spaces.map((_, space) => [space, cellAt(game, space, showsRent)]));
	known.set(state.owner, {causes, cells});
	return cells;
}
