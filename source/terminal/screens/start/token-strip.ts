import {tokenChoices} from '../../../table/lobby/start-seats.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {tokenOf} from '../../../table/match/tokens.ts';
import {playerBadge} from '../../layout/style/palette.ts';
import type {Line} from '../../layout/style/spans.ts';

/** The columns that each choice takes in the strip. */
export const TOKEN_WIDTH = 3;

/** The tokens that are left to this seat, with its own as a chip. */
export function tokenStrip(seats: readonly Seat[], index: number): Line {
	const initial = tokenOf({seats: seats.with(index, {...seats[index], token: undefined})}, index + 1);
	return tokenChoices(seats, index).map(token => ({
		text: ` ${token ?? initial} `,
		...(token === seats[index].token && playerBadge(index + 1)),
	}));
}

export {nextToken} from '../../../view/start/players.ts';
