import {once} from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import process from 'node:process';
import {errorCode} from '../text/file-errors.ts';

export type Unlock = () => void;

/** The open flag of macOS and the BSDs that takes a lock. Node passes it on, but has no name for it. */
const O_EXLOCK = 0x20;

/**
 * Claims a file for this process, or gives nothing if another has it. The operating system holds the claim,
 * so it ends with the process, however that ends, and there is never a lock file to clear.
 */
export async function lock(file: string): Promise<Unlock | undefined> {
	try {
		if (process.platform === 'darwin' || process.platform.endsWith('bsd')) {
			const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | O_EXLOCK);
			return () => fs.closeSync(descriptor);
		}

		// Only one process can listen on a name. This one is the file's identity, so any path to it is the same.
		const {dev, ino} = fs.statSync(file, {bigint: true});
		const name = `${process.platform === 'win32' ? '\\\\.\\pipe\\' : '\0'}monopoly-tui-${dev}-${ino}`;
		const server = net.createServer(socket => socket.destroy()).listen({path: name, exclusive: true});
		await once(server.unref(), 'listening');
		return () => server.close();
	} catch (error) {
		// Where locking is not possible at all, playing unguarded is better than not playing.
		return errorCode(error) === 'EADDRINUSE' || errorCode(error) === 'EAGAIN' ? undefined : () => {};
	}
}
