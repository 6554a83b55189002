import fs from 'node:fs';
import net from 'node:net';
import process from 'node:process';
import {errorCode} from '../../base/errors.ts';

/** A claim on one file, whatever it is called. */
export type Lock = {
	/** The size of what the path leads to, if that is still the claimed file. */
	readonly sizeAt: (path: string) => number | undefined;
	/** Windows renames nothing over a file that is open, even here. The claim itself stays. */
	readonly allowReplacing: () => void;
	readonly release: () => void;
};

/** The open flag of macOS and the BSDs that takes a lock. Node passes it on, but has no name for it. */
const O_EXLOCK = 0x20;
const LOCKS_ON_OPENING = process.platform === 'darwin' || process.platform.endsWith('bsd');
/** Node 20 pads an abstract socket's name to the size of its field, and later versions do not, so it is given in full. */
const SOCKET_NAME_BYTES = 108;

/** Only one process can listen on a name. */
function listenOn(name: string): net.Server | undefined {
	const path = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_BYTES, '\0');
	const server = net.createServer(socket => socket.destroy()).on('error', () => {});
	return server.listen({path, exclusive: true}).unref().listening ? server : undefined;
}

/** Gives nothing if another process has the lock. A disk that has no locks is opened without. */
function openFile(file: string): number | undefined {
	const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
	try {
		return fs.openSync(file, LOCKS_ON_OPENING ? flags | O_EXLOCK : flags);
	} catch (error) {
		return errorCode(error) === 'EAGAIN' ? undefined : fs.openSync(file, flags);
	}
}

/**
 * Claims a file for this process, or gives nothing if another has it. The operating system holds the claim,
 * so it ends with the process, however that ends, and there is never a lock file to clear.
 */
export function lock(file: string): Lock | undefined {
	// While it is open, no new file can take its number.
	const descriptor = openFile(file);
	if (descriptor === undefined) return undefined;
	const {dev, ino} = fs.fstatSync(descriptor, {bigint: true});
	const name = `monopoly-tui-${dev}-${ino}`;
	const server = LOCKS_ON_OPENING ? undefined : listenOn(name);
	// Where no name at all can be had, playing unguarded is better than not playing.
	if (!LOCKS_ON_OPENING && !server && listenOn(`${name}-${process.pid}`)?.close()) {
		fs.closeSync(descriptor);
		return undefined;
	}

	let isOpen = true;
	const close = (): void => {
		if (isOpen) fs.closeSync(descriptor);
		isOpen = false;
	};

	return {
		sizeAt(path) {
			const stats = fs.existsSync(path) ? fs.statSync(path, {bigint: true}) : undefined;
			return stats?.dev === dev && stats.ino === ino ? Number(stats.size) : undefined;
		},
		allowReplacing() {
			if (process.platform === 'win32') close();
		},
		release() {
			server?.close();
			close();
		},
	};
}
