import {expect, test} from 'vitest';
import {newCode, normalCode, WORDS} from '../../source/net/gate.ts';
import {invitations} from '../../source/net/invitation.ts';

test('a code is words from a list of 256, and is read however it is typed', () => {
	expect(new Set(WORDS).size).toBe(256);
	expect([newCode('table'), newCode('guest')].map(code => normalCode(code).split('-').length)).toEqual([4, 5]);
	expect(normalCode(' Otter LAMP_maple, river\n')).toBe('otter-lamp-maple-river');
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
