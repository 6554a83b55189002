import {quote} from '../../base/clean.ts';
import {memoize} from '../../base/memoize.ts';
import {capitalize, count} from '../../base/words.ts';
import type {Board, Space} from '../../game/engine/index.ts';
import {landingOdds} from '../../game/odds/landing.ts';
import {toDocument} from '../document.ts';
import {findCardDoubts} from '../editions/mismatches.ts';
import type {Finding} from '../problems.ts';
import {validate} from '../validate.ts';
import {findWarnings} from '../warnings.ts';
import {deckAt, type CardPlace} from './decks.ts';

export type BoardRemark = {
	readonly text: string;
	readonly space: number | undefined;
	readonly isProblem: boolean;
	readonly place?: CardPlace;
};

/** What `monopoly check` would say. A board with problems has no `playable` form. */
export type BoardCheck = {readonly remarks: readonly BoardRemark[]; readonly playable: Board | undefined};

let lastOdds: {readonly moves: string; readonly odds: readonly number[]} | undefined;

/** The odds take long on a long board, and most keys change nothing that moves a token. */
function oddsOf(board: Board): readonly number[] {
	const {spaces, cards, decks, jail, rules} = board;
	const moves = JSON.stringify([[...spaces, ...cards].map(({effects}) => effects), decks, jail, rules]);
	if (lastOdds?.moves !== moves) lastOdds = {moves, odds: landingOdds(board)};
	return lastOdds.odds;
}

function spaceOf({path: [key, space]}: Finding): number | undefined {
	return key === 'spaces' && typeof space === 'number' ? space : undefined;
}

const NO_JAIL = 'Players can be sent to jail, but there is none. Set the kind of a space to Jail.';

/** The members of a set must be alike, which a file's message puts in the words of its keys. */
function unlikeItsSet(board: Board, {name, deed}: Space): string | undefined {
	const first = deed && board.spaces[deed.set[0]];
	if (!deed || !first?.deed) return undefined;
	const difference =
		deed.rentBy === first.deed.rentBy
			? `has ${count(deed.rents.length, 'rent')} and ${quote(first.name)} has ${first.deed.rents.length}`
			: `is not the same kind as ${quote(first.name)}`;
	return `${quote(name)} ${difference}. All of the ${deed.group} set must be alike.`;
}

/** A file's problem is told by its line, and here by its space. */
function problemFrom(board: Board, finding: Finding): BoardRemark {
	const space = spaceOf(finding);
	const unlike = space !== undefined && finding.path.at(-1) === 'group' && unlikeItsSet(board, board.spaces[space]);
	if (unlike) return {text: unlike, space, isProblem: true};
	const text =
		finding.path.at(-1) === 'goToJail'
			? NO_JAIL
			: space === undefined
				? capitalize(finding.message)
				: `${quote(board.spaces[space].name)}: ${finding.message}`;
	return {text, space, isProblem: true};
}

/** The editor shows no blanks, so a card is told by its number. The first space that draws it gets the mark. */
function cardRemarks(board: Board): BoardRemark[] {
	return findCardDoubts(board).map(({deck, card, fault}) => {
		const space = board.spaces.findIndex((_, at) => deckAt(board, at) === deck);
		const text = `${board.decks[deck].name} card ${card + 1} ${fault}`;
		return {text, space: space === -1 ? undefined : space, isProblem: false, place: {deck, card}};
	});
}

export const checkBoard = memoize((board: Board): BoardCheck => {
	const {board: checked, findings} = validate(toDocument(board), {name: board.name, presets: new Map()});
	const playable = findings.length === 0 ? checked : undefined;
	const all = playable
		? findWarnings(playable, oddsOf(playable))
				.filter(({path}) => !path.includes('cards'))
				.map(doubt => ({text: doubt.message, space: spaceOf(doubt), isProblem: false}))
		: findings.map(finding => problemFrom(board, finding));
	const distinct = all.filter(({text}, at) => all.findIndex(other => other.text === text) === at);
	return {playable, remarks: [...distinct, ...cardRemarks(board)]};
});
