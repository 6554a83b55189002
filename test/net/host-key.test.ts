import fs from 'node:fs';
import path from 'node:path';
import ssh2 from 'ssh2';
import {expect, onTestFinished, test, vi} from 'vitest';
import {temporaryFolder} from '../../scripts/lib/pty.ts';
import {hostKey} from '../../source/net/ssh/host-key.ts';
import {fileWith} from '../support/files.ts';

const publicKeyIn = (file: string) => hostKey(file).key.getPublicSSH().toString('base64');

test('the key is kept, for its owner alone', () => {
	const file = path.join(temporaryFolder(), 'new', 'key');
	expect(hostKey(file).note).toBeUndefined();
	const first = publicKeyIn(file);
	expect(fs.statSync(file).mode & 0o777).toBe(0o600);
	fs.chmodSync(file, 0o644);
	expect(publicKeyIn(file)).toBe(first);
	expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test.each(['', 'nonsense', '-----BEGIN OPENSSH PRIVATE KEY-----\nb3Bl\n-----END OPENSSH PRIVATE KEY-----\n'])(
	'a damaged key is replaced, with a note: %j',
	text => {
		const file = fileWith('key', text);
		expect([hostKey(file).note, hostKey(file).note]).toEqual([expect.stringContaining('damaged'), undefined]);
		expect(publicKeyIn(file)).toBe(publicKeyIn(file));
	},
);

test('a key that cannot be kept is still used', () => {
	const {key, note} = hostKey(path.join(fileWith('in-the-way', ''), 'key'));
	expect([key.isPrivateKey(), note]).toEqual([true, expect.stringContaining('cannot be saved')]);
});

test('a malformed new key is made again', () => {
	const generate = vi.spyOn(ssh2.utils, 'generateKeyPairSync').mockReturnValueOnce({private: 'malformed', public: ''});
	onTestFinished(() => generate.mockRestore());
	const file = path.join(temporaryFolder(), 'key');
	expect(publicKeyIn(file)).toBe(publicKeyIn(file));
});
