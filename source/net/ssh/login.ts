import type {AuthContext, Connection, KeyboardAuthContext} from 'ssh2';
import {normalCode} from '../codes.ts';
import type {Gate, Verdict} from '../gate.ts';

const REFUSALS: Record<Exclude<Verdict, 'known'>, string> = {
	unknown: 'That code is not known here. It goes before the @, with hyphens between its words.',
	busy: 'Too many wrong codes have been tried here. Try again in a minute.',
};

/** The user name is the code, and nothing else is asked for. A connection has one guess, however often it tries. */
export function logIn(client: Connection, gate: Gate, address: string, onKnown: (code: string) => void): void {
	let guess: {readonly code: string; readonly verdict: Promise<Verdict>} | undefined;

	// A round of questions with no questions in it is the one way to give a reason before logging in.
	// It is over at once, because ssh2 would make room for as many answers as a stranger announced.
	const explain = (context: KeyboardAuthContext, refusal: string): void => {
		context.prompt([], '', refusal, () => {});
		context.reject(['keyboard-interactive']);
		client.end();
	};

	const check = async (context: AuthContext): Promise<void> => {
		const code = normalCode(context.username);
		guess ??= {code, verdict: gate.check(address, code)};
		const verdict = await guess.verdict;
		if (verdict === 'known') context.accept();
		else if (context.method === 'keyboard-interactive') explain(context, REFUSALS[verdict]);
		else context.reject(['keyboard-interactive']);
	};

	// ssh2 throws at an answer to a client that has hung up meanwhile.
	client.on('authentication', context => void check(context).catch(() => client.end()));
	client.once('ready', () => guess && onKnown(guess.code));
}
