import type {BotLevel} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Seat} from '../match/seat.ts';
import {tokenOf, tokensOffered} from '../match/tokens.ts';
import {isRung, voiceOf} from './ladder.ts';
import {characterName, hasCharacterName, withNames} from './seating.ts';

/** Makes each rung its character, under that name unless it has another. A rule level keeps any voice that it had. */
export function withCharacters(drafts: readonly Seat[]): Seat[] {
	const isUnnamed = (seat: Seat): boolean =>
		seat.name === '' || (isRung(seat.bot) && (hasCharacterName(seat) || /^Bot \d+$/.test(seat.name)));
	const taken = drafts.filter(draft => !isUnnamed(draft)).map(({name}) => name);
	return drafts.map(draft => {
		const voice = isRung(draft.bot) ? voiceOf(draft.bot) : draft.bot && draft.voice;
		if (!voice || !isUnnamed(draft)) return {...draft, voice};
		const name = characterName(voice, taken);
		taken.push(name);
		return {...draft, voice, name};
	});
}

/** The seats as the start screen fills them in: each with a name, each rung with its voice, and only the board's tokens, no two alike. */
export function completeSeats(board: Board, drafts: readonly Seat[]): Seat[] {
	const cast = withCharacters(drafts);
	return withNames(board, cast).map((seat, index) => {
		const {token, voice} = cast[index];
		const isOwnToken =
			token !== undefined &&
			tokensOffered(board).includes(token) &&
			cast.findIndex(other => other.token === token) === index;
		return {...seat, ...(isOwnToken && {token}), ...(voice && {voice})};
	});
}

/** A character's name leaves the seat when the bot does. */
export function withOccupant(seat: Seat, bot: BotLevel | undefined): Seat {
	return {...seat, bot, program: undefined, voice: undefined, name: hasCharacterName(seat) ? '' : seat.name};
}

/** What the seat at this index may choose: nothing, which leaves it the token that it would get, or one that nobody else has chosen. */
export function tokenChoices(board: Board, seats: readonly Seat[], index: number): Array<string | undefined> {
	const others = seats.toSpliced(index, 1).map(({token}) => token);
	const unchosen = seats.toSpliced(index, 1, {name: seats.at(index)?.name ?? ''});
	const given = board.tokens.length > 0 ? tokenOf({board, seats: unchosen}, index + 1) : undefined;
	return [undefined, ...tokensOffered(board).filter(symbol => symbol !== given && !others.includes(symbol))];
}
