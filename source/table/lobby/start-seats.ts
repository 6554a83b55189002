import type {BotLevel} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {VOICES, type Seat, type Voice} from '../match/seat.ts';
import {TOKEN_SYMBOLS} from '../match/tokens.ts';
import {CHARACTERS} from './characters.ts';
import {hasCharacterName, isSameName, nameProblem, withNames} from './seating.ts';

function voiceNamed(name: string): Voice | undefined {
	return VOICES.find(voice => isSameName(CHARACTERS[voice].name, name));
}

/** Gives each bot a voice of its own, and the name that goes with it unless it has one. */
function withCharacters(drafts: readonly Seat[]): Seat[] {
	const names = drafts.map(({name}) => name);
	const spokenFor = drafts.map(({name, bot, voice}) => voiceNamed(name) ?? (bot && voice));
	const given: Voice[] = [];
	return drafts.map((draft, index) => {
		// A numbered bot came from `--players`, and stays as plain as it was asked for.
		if (!draft.bot || (/^Bot \d+$/.test(draft.name) && !draft.voice)) return {...draft, voice: undefined};
		const isFree = (voice: Voice | undefined): boolean =>
			voice !== undefined && !given.includes(voice) && !nameProblem(CHARACTERS[voice].name, names.toSpliced(index, 1));
		const voice = [spokenFor[index], ...VOICES.filter(spare => !spokenFor.includes(spare))].find(isFree);
		if (!voice) return {...draft, voice};
		given.push(voice);
		return {...draft, voice, name: draft.name || CHARACTERS[voice].name};
	});
}

/** The seats as the start screen fills them in: each with a name, each bot with a voice, and no two tokens alike. */
export function completeSeats(board: Board, drafts: readonly Seat[]): Seat[] {
	const cast = withCharacters(drafts);
	return withNames(board, cast).map((seat, index) => {
		const {token, voice} = cast[index];
		const isOwnToken = token !== undefined && cast.findIndex(other => other.token === token) === index;
		return {...seat, ...(isOwnToken && {token}), ...(voice && {voice})};
	});
}

/** A character's name leaves the seat when the bot does. */
export function withOccupant(seat: Seat, bot: BotLevel | undefined): Seat {
	return {...seat, bot, program: undefined, name: hasCharacterName(seat) ? '' : seat.name};
}

/** What the seat at this index may choose: its initial, which is no token at all, or a symbol that nobody else has. */
export function tokenChoices(seats: readonly Seat[], index: number): Array<string | undefined> {
	const others = seats.toSpliced(index, 1).map(({token}) => token);
	return [undefined, ...TOKEN_SYMBOLS.filter(symbol => !others.includes(symbol))];
}
