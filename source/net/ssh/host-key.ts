import fs from 'node:fs';
import ssh2, {type ParsedKey} from 'ssh2';
import {replaceFile} from '../../base/replace-file.ts';

const OWNER_ONLY = 0o600;
const REPLACED = 'The ssh key was damaged, and is new. ssh will warn guests who came before.';
const NOT_KEPT = 'The ssh key cannot be saved, so ssh will warn guests that it has changed.';

function parse(text: string): ParsedKey | undefined {
	// For a file that holds no key at all, ssh2 gives nothing rather than an error.
	const key: ParsedKey | Error | undefined = ssh2.utils.parseKey(text);
	return key instanceof Error || key?.type !== 'ssh-ed25519' || !key.isPrivateKey() ? undefined : key;
}

function read(file: string): ParsedKey | undefined {
	let key: ParsedKey | undefined;
	try {
		key = parse(fs.readFileSync(file, 'utf8'));
		if (key) fs.chmodSync(file, OWNER_ONLY);
	} catch {
		// A key that cannot be read is replaced, and one on a read-only disk is still used.
	}

	return key;
}

function keep(file: string, text: string): void {
	try {
		replaceFile(file, text, OWNER_ONLY);
	} catch {
		// Tonight's game can still be played. Next time, ssh will warn that the key has changed.
	}
}

function create(file: string): ParsedKey {
	const text = ssh2.utils.generateKeyPairSync('ed25519').private;
	const key = parse(text);
	// About one in 300 of the keys that ssh2 makes is malformed.
	if (!key) return create(file);
	keep(file, text);
	return key;
}

/** The key by which ssh knows this machine. It is kept, because ssh refuses a host whose key has changed. The note is for the host. */
export function hostKey(file: string): {readonly key: ParsedKey; readonly note?: string} {
	const kept = read(file);
	if (kept) return {key: kept};
	const hadOne = fs.existsSync(file);
	const key = create(file);
	return {key, note: read(file) ? (hadOne ? REPLACED : undefined) : NOT_KEPT};
}
