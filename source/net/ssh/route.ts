import ssh2, {
	type Algorithms,
	type AuthContext,
	type Connection,
	type KeyboardAuthContext,
	type ParsedKey,
	type ServerChannel,
	type ServerConfig,
	type Session,
} from 'ssh2';
import {Allowance} from '../../base/allowance.ts';
import {contain, contained} from '../containment.ts';
import {normalCode, type Gate, type GateVerdict} from '../gate.ts';
import {NET_LIMITS} from '../limits.ts';
import type {Caller, Reception, Route} from '../reception.ts';
import {stay, type Guest, type Pty} from './stay.ts';
import {Wire} from './wire.ts';

/** A caller whose code the gate has passed. */
type Login = Caller & {readonly code: string};

/** Those that say what a terminal can show. They are only read, and never reach the host's own environment. */
const TERMINAL_VARIABLES = new Set(['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR']);

/**
 * Gathers a session's requests, up to the shell or command that starts it. ssh2 refuses those that have no listener:
 * sftp and other subsystems, the agent and X11. It gives no `accept` for a request that wants no reply.
 */
function serveSession(session: Session, {socket, code, welcome}: Login, reception: Reception): void {
	const environment: Record<string, string> = {};
	let pty: Pty | undefined;

	const start = (channel: ServerChannel | undefined, command: string): void => {
		// There is none for a second shell or command.
		if (!channel) return;
		const wire = new Wire(session, channel, socket, pty !== undefined);
		const guest: Guest = {wire, code, command, pty, environment, welcome};
		contained(socket, () => stay(guest, reception));
	};

	session.on('env', (accept, reject, {key, val}) => {
		if (!TERMINAL_VARIABLES.has(key)) return reject?.();
		environment[key] = val;
		accept?.();
	});
	session.once('pty', (accept, _reject, {term, cols, rows}) => {
		environment.TERM = term;
		pty = {width: cols, height: rows};
		accept?.();
	});
	session.on('window-change', (accept, _reject, {cols, rows}) => {
		if (pty) [pty.width, pty.height] = [cols, rows];
		pty?.onResize?.();
		accept?.();
	});
	session.on('shell', accept => start(accept(), ''));
	session.on('exec', (accept, _reject, {command}) => start(accept(), command));
}

const REFUSALS: Record<Exclude<GateVerdict, 'known'>, string> = {
	unknown: 'That code is not known here. It goes before the @, with hyphens between its words.',
	busy: 'Too many wrong codes have been tried here. Try again in a minute.',
};

/** The user name is the code, and nothing else is asked for. A connection has one guess, however often it tries. */
export function logIn(client: Connection, gate: Gate, address: string, onKnown: (code: string) => void): void {
	let guess: {readonly code: string; readonly verdict: Promise<GateVerdict>} | undefined;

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

/** The larger Diffie-Hellman groups hold the host up for a stranger, and compression lets a small packet become a huge one. */
const ALGORITHMS: Algorithms = {
	// Dropbear's client stalls unless its own name for the curve comes first.
	kex: ['curve25519-sha256@libssh.org', 'curve25519-sha256', 'ecdh-sha2-nistp256'],
	compress: ['none'],
};

/** ssh2 refuses whatever has no listener, which here is every kind of forwarding. */
function serve(client: Connection, caller: Caller, reception: Reception): void {
	const {socket, address} = caller;
	const rekeys = new Allowance(NET_LIMITS.rekeys);
	// After a failed keepalive ssh2 only ends its own half, and a frozen client never ends the other.
	client.on('error', () => socket.destroy());
	client.on('rekey', () => rekeys.take() || socket.destroy());
	logIn(client, reception.gate, address, code => {
		client.once('session', accept => serveSession(contain(socket, accept()), {...caller, code}, reception));
	});
}

export function sshRoute(reception: Reception, key: ParsedKey): Route {
	const config: ServerConfig = {
		hostKeys: [{key}],
		algorithms: ALGORITHMS,
		keepaliveInterval: NET_LIMITS.keepalive.seconds * 1000,
		keepaliveCountMax: NET_LIMITS.keepalive.misses,
	};
	// A server for each caller, since ssh2 does not say which socket a client came on. None of them listens.
	return {
		take: caller =>
			new ssh2.Server(config, client => serve(contain(caller.socket, client), caller, reception)).injectSocket(
				caller.socket,
			),
	};
}
