import type os from 'node:os';
import {expect, test} from 'vitest';
import {newCode, normalCode, WORDS} from '../../source/net/codes.ts';
import {invitations, ownAddress} from '../../source/net/invitation.ts';

test('a code is words from a list of 256, and is read however it is typed', () => {
	expect(new Set(WORDS).size).toBe(256);
	expect([newCode('table'), newCode('guest')].map(code => normalCode(code).split('-').length)).toEqual([4, 5]);
	expect(normalCode(' Otter LAMP_maple, river\n')).toBe('otter-lamp-maple-river');
});

test("the machine's address is that on the home network, before any of a container or a tunnel", () => {
	const at = (address: string, internal = false) => [{address, internal, family: 'IPv4'} as os.NetworkInterfaceInfo];
	const useless = {lo: at('127.0.0.1', true), eth1: at('169.254.3.4')};
	const others = {...useless, docker0: at('172.17.0.1'), eth0: at('203.0.113.5')};
	expect(ownAddress({...others, wlan0: at('192.168.1.7')})).toBe('192.168.1.7');
	expect(ownAddress(others)).toBe('203.0.113.5');
	expect(ownAddress(useless)).toBe('127.0.0.1');
});

test('a tunnel changes only the link', () => {
	expect(invitations({port: 5, listen: '::1'})('a-b')).toMatchObject({
		url: 'http://[::1]:5/#a-b',
		ssh: 'ssh -p 5 a-b@::1',
	});
	expect(invitations({port: 5, listen: '127.0.0.1', url: 'https://game.example/'})('a-b')).toMatchObject({
		url: 'https://game.example/#a-b',
		ssh: 'ssh -p 5 a-b@127.0.0.1',
	});
});
