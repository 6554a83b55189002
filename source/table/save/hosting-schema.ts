import * as v from 'valibot';
import {clean} from '../../base/clean.ts';
import {flag, oneOf, wholeNumber} from '../../board/fields.ts';
import {LIMITS} from '../../board/limits.ts';
import {nameProblem} from '../lobby/seating.ts';
import {LISTEN_PATTERN, MOST_WAIT_SECONDS, URL_PATTERN, type Hosting} from '../match/hosting.ts';
import {TOKEN_SYMBOLS} from '../match/tokens.ts';

/** These go into a command that the host copies and friends run, so they may hold nothing that a shell would obey. */
function shaped(pattern: RegExp, what: string): v.GenericSchema<string> {
	return v.pipe(v.string(what), v.regex(pattern, what));
}

const code = shaped(/^[a-z]{1,12}(-[a-z]{1,12}){3,7}$/, 'a code');
const seat = wholeNumber(0, LIMITS.players);
const name = v.pipe(
	v.string('a name'),
	v.check(given => given === clean(given) && !nameProblem(given, []), 'a name'),
);
const notice = v.pipe(v.string('a notice'), v.transform(clean));

export const hostingSchema: v.GenericSchema<Hosting> = v.object(
	{
		port: wholeNumber(0, 65_535),
		listen: v.optional(shaped(LISTEN_PATTERN, 'an address')),
		url: v.optional(shaped(URL_PATTERN, 'a web address')),
		code,
		options: v.object({undo: flag, advice: flag, waitSeconds: wholeNumber(0, MOST_WAIT_SECONDS)}, "the host's options"),
		hostSeats: v.array(seat, 'a list of seats'),
		guests: v.array(
			v.object(
				{
					name,
					token: v.optional(oneOf(...TOKEN_SYMBOLS)),
					code,
					seat,
					lentTo: v.optional(code),
					untold: v.optional(v.array(notice, 'a list of notices')),
				},
				'a guest',
			),
			'a list of guests',
		),
		next: v.optional(v.string('the name of a save')),
	},
	'how the game was hosted',
);
