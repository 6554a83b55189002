// PowerShell hands an unquoted Ann,bot to a command that npm installed as "Ann bot".
import {nameProblem} from '../../lobby/seating.ts';
import {clean} from '../../text/clean.ts';
import {InputError} from '../../text/input-error.ts';

/** In small letters only, so that "Mr Bot" stays a name. */
const SEAT_WORD = /^(?:bot(?::.+)?|guest)$/;

/** The words of a list that has no commas. */
function wordsOf(text: string): string[] {
	return text.includes(',') ? [] : clean(text).replaceAll(/ *: */g, ':').split(/ +/);
}

/** A sentence to follow the complaint about a list, if it has spaces where its commas may have been. */
export function commaHint(flag: 'players' | 'dice', text = ''): string {
	const words = wordsOf(text);
	if (words.length < 2) return '';
	return ` If that is a list, give it commas, and the quotes that PowerShell needs to keep them: --${flag} "${words.join(',')}"`;
}

/** "Ann bot" would pass for one person's name. "Mary Ann" does pass, since it may be one. */
export function refuseLostCommas(players = ''): void {
	const words = wordsOf(players);
	if (words.length < 2) return;
	const problem = words.some(word => SEAT_WORD.test(word))
		? '--players has spaces but no commas.'
		: nameProblem(clean(players), []);
	if (problem) throw new InputError(`${problem}${commaHint('players', players)}`);
}
