import net from 'node:net';
import os from 'node:os';
import type {Address} from '../match/hosting.ts';
import type {Invitation} from '../room/room-view.ts';

/** Interfaces that lead to containers and virtual machines, and not to friends. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|bridge|utun|tun|tap)/;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** This machine's address as others on its network would reach it. */
export function ownAddress(interfaces = os.networkInterfaces()): string {
	const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
		addresses
			.filter(({family, internal, address}) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
			.map(({address}) => ({address, rank: 2 * Number(VIRTUAL.test(name)) + Number(!HOME_NETWORK.test(address))})),
	);
	return candidates.sort((a, b) => a.rank - b.rank).at(0)?.address ?? '127.0.0.1';
}

/** A tunnel carries only the link, so the ssh command is always for this machine's own address. */
export function invitations({port, listen, url}: Address): (code: string) => Invitation {
	const host = listen === undefined || ['0.0.0.0', '::'].includes(listen) ? ownAddress() : listen;
	const page = url ?? `http://${net.isIPv6(host) ? `[${host}]` : host}:${port}/`;
	return code => ({port, code, url: `${page}#${code}`, ssh: `ssh -p ${port} ${code}@${host}`});
}
