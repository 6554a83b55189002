import {tokenChoices} from '../../table/lobby/start-seats.ts';
import type {Seat} from '../../table/match/seat.ts';

export function nextToken(seats: readonly Seat[], index: number, direction: 1 | -1): string | undefined {
	const choices = tokenChoices(seats, index);
	return choices.at((choices.indexOf(seats[index].token) + direction) % choices.length);
}
