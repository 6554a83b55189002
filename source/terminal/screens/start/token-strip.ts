import type {Seat} from '../../../table/match/seat.ts';
import {tokensLeft} from '../../../view/start/players.ts';
import {playerBadge} from '../../layout/style/palette.ts';
import type {Line} from '../../layout/style/spans.ts';

/** The columns that each choice takes in the strip. */
export const TOKEN_WIDTH = 3;

/** The tokens that are left to this seat, with its own as a chip. */
export function tokenStrip(
	seats: readonly Seat[],
	index: number,
	tokens: readonly string[] = tokensLeft(seats, index),
): Line {
	const own = Math.max(0, tokens.lastIndexOf(seats[index].token ?? ''));
	return tokens.map((token, at) => ({text: ` ${token} `, ...(at === own && playerBadge(index + 1))}));
}

export {nextToken} from '../../../view/start/players.ts';
