import dgram from 'node:dgram';
import {once} from 'node:events';
import net from 'node:net';
import os from 'node:os';
import type {Address} from '../table/match/hosting.ts';
import type {Invitation} from '../table/room/room-view.ts';

/** A tunnel carries only the link, so the ssh command is always for `host`, this machine's own address. */
export function invitations({port, listen, url}: Address, host = listen ?? '127.0.0.1'): (code: string) => Invitation {
	const page = url ?? `http://${net.isIPv6(host) ? `[${host}]` : host}:${port}/`;
	return code => ({port, code, url: `${page}#${code}`, ssh: `ssh -p ${port} ${code}@${host}`});
}

/** What the system says of its network. */
type Machine = {
	readonly routedAddress: () => Promise<string | undefined>;
	readonly interfaces: () => ReturnType<typeof os.networkInterfaces>;
	readonly release: () => string;
};

type Adapter = {readonly name: string; readonly address: string; readonly mac: string};

/** It is kept for documentation (RFC 5737), so only the default route leads there. */
const FAR_AWAY = '203.0.113.1';
/** Adapters that lead to containers, virtual machines and VPNs, and not to friends. */
const VIRTUAL = /^(docker|br-|veth|virbr|lx[cd]br|vmnet|vmware|vbox|virtualbox|bridge|utun|tun|tap|wg|nordlynx)/i;
const HOME_NETWORK = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const NO_HARDWARE = '00:00:00:00:00:00';
const HYPER_V_HARDWARE = '00:15:5d:';

const NOTES = {
	offline: 'This machine is on no network, so the invitation works only here.',
	wsl: 'Other machines cannot reach this address inside WSL2. Host from Windows itself, set networkingMode=mirrored in .wslconfig, or use a tunnel with --url.',
};

/** The address that this machine would send from, if it has a route. Connecting a UDP socket sends nothing. */
export async function addressToward(destination: string): Promise<string | undefined> {
	const socket = dgram.createSocket('udp4');
	try {
		socket.connect(9, destination);
		await once(socket, 'connect');
		return socket.address().address;
	} catch {
		return undefined;
	} finally {
		socket.close();
	}
}

const THIS_MACHINE: Machine = {
	routedAddress: () => addressToward(FAR_AWAY),
	interfaces: os.networkInterfaces,
	release: os.release,
};

/** The default route's adapter comes first, unless it is a VPN's, which has no hardware and no friends on it. */
function rankOf({name, address, mac}: Adapter, routed: string | undefined): number {
	if (mac === NO_HARDWARE) return address === routed ? 3 : 4;
	if (address === routed) return 0;
	return VIRTUAL.test(name) ? 5 : HOME_NETWORK.test(address) ? 1 : 2;
}

/** The address at which friends reach a listener, with a note for the host if they cannot. */
export async function ownAddress(
	{listen, url}: Address,
	machine = THIS_MACHINE,
): Promise<{readonly host: string; readonly notes: string[]}> {
	if (listen !== undefined && !['0.0.0.0', '::'].includes(listen)) return {host: listen, notes: []};
	const routed = await machine.routedAddress();
	const best = Object.entries(machine.interfaces())
		.flatMap(([name, addresses = []]) => addresses.map(details => ({name, ...details})))
		.filter(({family, internal, address}) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
		.sort((a, b) => rankOf(a, routed) - rankOf(b, routed))
		.at(0);
	// With mirrored networking, WSL2 has Windows' own adapters instead.
	const isInsideWsl = /microsoft-standard/i.test(machine.release()) && best?.mac.startsWith(HYPER_V_HARDWARE);
	const notes = best ? (isInsideWsl ? [NOTES.wsl] : []) : [NOTES.offline];
	return {host: best?.address ?? '127.0.0.1', notes: url === undefined ? notes : []};
}
