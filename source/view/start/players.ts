import {clean} from '../../base/clean.ts';
import {attempt, InputError} from '../../base/errors.ts';
import {clamp, range} from '../../base/numbers.ts';
import {count} from '../../base/words.ts';
import {RUNGS, type Rung} from '../../bots/bot.ts';
import type {Board} from '../../game/engine/index.ts';
import {freeRung, rungName} from '../../table/lobby/ladder.ts';
import {describeOccupant, fewestPlayers, isSameName, nextOccupant, readSeat} from '../../table/lobby/seating.ts';
import {completeSeats, tokenChoices, withOccupant} from '../../table/lobby/start-seats.ts';
import {isPerson, type Seat} from '../../table/match/seat.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import type {FieldValue} from '../pages/page.ts';
import {explainError} from '../sentences/room.ts';
import {describePlay} from '../sentences/table.ts';
import type {Form, Forms} from './forms.ts';

/** The seats so far and what has been typed for each, which outlast the forms that ask for them. */
export type Seating = {size: number; seats: readonly Seat[]; readonly typed: string[]};

function nextToken(board: Board, seats: readonly Seat[], index: number, direction: 1 | -1): string | undefined {
	const choices = tokenChoices(board, seats, index);
	return choices.at((Math.max(0, choices.indexOf(seats[index].token)) + direction) % choices.length);
}

/** The tokens that are left to this seat, beginning with the one that it has without choosing. */
function tokensLeft(board: Board, seats: readonly Seat[], index: number): string[] {
	const initial = tokenOf({board, seats: seats.with(index, {...seats[index], token: undefined})}, index + 1);
	return tokenChoices(board, seats, index).map(token => token ?? initial);
}

/** The seat with what was typed for it. The word "bot" seats one, and leaves its name to its character. */
function withTyped(draft: Seat, typed: string, taken: readonly string[], usual: Rung): Seat {
	const {name, bot} = readSeat(typed, taken);
	if (bot) return withOccupant({...draft, name: ''}, /^bot$/i.test(clean(typed)) ? usual : bot);
	// At a bot's seat, a character's name chooses that character.
	const named = draft.bot && RUNGS.find(rung => isSameName(rungName(rung), name));
	return named ? withOccupant({...draft, name: ''}, named) : {...draft, name};
}

function aboutSeat(board: Board, {bot, program}: Seat): string | undefined {
	return bot ? describePlay(board, bot) : program && 'Your own, from --program.';
}

function directionOf(value: FieldValue): 1 | -1 {
	return value === -1 ? -1 : 1;
}

function namesForm(forms: Forms, board: Board, size: number, seating: Seating, onDone: () => void): Form {
	return () => {
		let stop = 0;
		let problem: string | undefined;
		const goTo = (next: number): unknown => ([stop, problem] = [next, undefined]);
		return () => {
			// A seat with no name yet gets a default that suits the board and its occupant.
			const drafts = range(0, size).map((at): Seat => seating.seats[at] ?? {name: ''});
			const seats = completeSeats(board, drafts);
			const index = stop % size;
			const [draft, typed] = [drafts[index], seating.typed[index] ?? ''];
			const usual = freeRung(
				forms.lobby.record.standing().next,
				seats.toSpliced(index, 1).map(({bot}) => bot),
			);
			const change = (seat: Seat, text = typed): void => {
				seating.seats = Object.assign([...seating.seats], {[index]: seat});
				seating.typed[index] = text;
			};

			const shown = seats.map((seat, at) => ({
				...seat,
				// An initial follows the name as it is typed.
				name: (at >= index && clean(seating.typed[at] ?? '')) || seat.name,
				occupant: describeOccupant(seat),
			}));

			/** Takes the name that was typed here and goes on, or else says why not. */
			const leave = (then: (seat: Seat) => unknown): unknown => {
				const taken = seats.slice(0, index).map(({name}) => name);
				const seat = typed === '' ? draft : attempt(() => withTyped(draft, typed, taken, usual));
				if (seat instanceof InputError) return (problem = explainError(seat));
				// The word "bot" has done its work, and would undo any later choice of level.
				change(seat, seat.name === '' ? '' : typed);
				return then(seat);
			};

			const accept = (seat: Seat): unknown => {
				if (stop + 1 < size) return goTo(stop + 1);
				seating.seats = completeSeats(board, drafts.with(index, seat));
				return onDone();
			};

			return {
				question: {title: 'Who is playing?', facts: []},
				panel: {
					kind: 'seats',
					board,
					preview: {board},
					verb: 'accept',
					seats: shown,
					stop,
					field: {value: typed, placeholder: seats[index].name, wanted: 'a name', problem},
					tokens: tokensLeft(board, shown, index),
					about: aboutSeat(board, seats[index]),
				},
				fields: {
					text: text => change(text === '' ? {...draft, name: ''} : draft, String(text)),
					occupant: step =>
						change(
							withOccupant(draft, step === 1 && isPerson(draft) ? usual : nextOccupant(draft, directionOf(step)).bot),
						),
					token: step => change({...draft, token: nextToken(board, seats, index, directionOf(step))}),
					stop: next => leave(() => goTo(range(0, 2 * size).find(at => at === next) ?? stop)),
				},
				shortcuts: [{id: 'submit', label: 'Accept', run: () => leave(accept)}],
				back: () => (stop > 0 ? goTo(Math.min(stop, size) - 1) : forms.back()),
			};
		};
	};
}

/** Asks how many will play, unless the board leaves no choice, and then who they are. */
export function playersForm(forms: Forms, board: Board, seating: Seating, onDone: () => void): Form {
	const [least, most] = [fewestPlayers(board), board.rules.maxPlayers];
	if (least >= most) return namesForm(forms, board, most, seating, onDone);
	return () => () => ({
		question: {title: 'How many players?', facts: []},
		choices: range(least, most + 1).map(size => ({
			id: String(size),
			label: count(size, 'player'),
			run() {
				seating.size = size;
				forms.open(namesForm(forms, board, size, seating, onDone));
			},
		})),
		usual: String(clamp(seating.size, least, most)),
		panel: {kind: 'form', preview: {board}},
	});
}
