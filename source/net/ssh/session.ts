import type {ServerChannel, Session} from 'ssh2';
import {contained} from '../containment.ts';
import type {Caller, Reception} from '../reception.ts';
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
export function serveSession(session: Session, {socket, code, welcome}: Login, reception: Reception): void {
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
