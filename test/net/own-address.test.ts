import type os from 'node:os';
import {expect, test} from 'vitest';
import {addressToward, ownAddress} from '../../source/net/invitation.ts';

const NO_HARDWARE = '00:00:00:00:00:00';
const at = (address: string, mac = 'aa:bb:cc:00:00:01', internal = false) => [
	{address, mac, internal, family: 'IPv4'} as os.NetworkInterfaceInfo,
];
const USELESS = {lo: at('127.0.0.1', NO_HARDWARE, true), eth1: at('169.254.3.4')};
const MADE_UP = {
	'VirtualBox Host-Only Network': at('192.168.56.1'),
	'VMware Network Adapter VMnet8': at('192.168.80.1'),
	NordLynx: at('10.5.0.2', NO_HARDWARE),
	wg0: at('10.8.0.2', NO_HARDWARE),
	lxdbr0: at('10.20.0.1'),
	docker0: at('172.17.0.1'),
};

function machine(adapters, routed?: string, release = '6.1.0') {
	return {routedAddress: async () => routed, interfaces: () => ({...USELESS, ...adapters}), release: () => release};
}

test.each([
	['the default route', {'Ethernet 2': at('192.168.99.1'), wlan0: at('198.51.100.7')}, '198.51.100.7', '198.51.100.7'],
	['the default route, on a bridge', {'vEthernet (External)': at('192.168.1.7')}, '192.168.1.7', '192.168.1.7'],
	['the home network, under a VPN', {wlan0: at('192.168.1.7')}, '10.5.0.2', '192.168.1.7'],
	['the home network, with no route', {eth0: at('198.51.100.7'), wlan0: at('192.168.1.7')}, undefined, '192.168.1.7'],
	['a modem, if there is nothing else', {ppp0: at('198.51.100.7', NO_HARDWARE)}, '198.51.100.7', '198.51.100.7'],
])('the address is that of %s', async (_, adapters, routed, host) => {
	expect(await ownAddress({port: 1}, machine({...MADE_UP, ...adapters}, routed))).toEqual({host, notes: []});
});

test('an address that is listened on needs no route', async () => {
	const unasked = {...machine({}), routedAddress: () => expect.unreachable()};
	expect(await ownAddress({port: 1, listen: '127.0.0.1'}, unasked)).toEqual({host: '127.0.0.1', notes: []});
});

test('a host whom nobody else can reach is told, unless there is a tunnel', async () => {
	const wsl = (mac: string) => machine({eth0: at('172.20.1.2', mac)}, '172.20.1.2', '5.15.1-microsoft-standard-WSL2');
	const notesOn = async (given: ReturnType<typeof machine>, url?: string) =>
		(await ownAddress({port: 1, url}, given)).notes;
	expect(await notesOn(machine({}))).toEqual([expect.stringContaining('no network')]);
	expect(await notesOn(wsl('00:15:5d:01:02:03'))).toEqual([expect.stringContaining('WSL2')]);
	expect(await notesOn(wsl('00:15:5d:01:02:03'), 'https://game.example/')).toEqual([]);
	expect(await notesOn(wsl('aa:bb:cc:01:02:03'))).toEqual([]);
});

test('the system is asked which address a route starts from', async () => {
	expect(await addressToward('127.0.0.1')).toBe('127.0.0.1');
});
