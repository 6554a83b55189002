import ssh2, {type Algorithms, type Connection, type ParsedKey, type ServerConfig} from 'ssh2';
import {Allowance} from '../../room/allowance.ts';
import {contain} from '../containment.ts';
import {NET_LIMITS} from '../limits.ts';
import type {Caller, Reception, Route} from '../reception.ts';
import {logIn} from './login.ts';
import {serveSession} from './session.ts';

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
