import {spawn, spawnSync, type ChildProcessWithoutNullStreams} from 'node:child_process';
import process from 'node:process';
import {Readable, Writable} from 'node:stream';

/**
 * Leaves a guard in the command's process group, which kills the group when descriptor 3 closes. The system closes
 * it however this process or thread ends, so it works where no handler of ours would run, even after SIGKILL.
 */
const GUARDED = `
( (trap '' HUP INT TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
exec /bin/sh -c "$1" 3<&-`;

/** A running command, and the way to end it along with all that it has started. */
export type Spawned = {readonly child: ChildProcessWithoutNullStreams; readonly kill: () => void};

/** When the system is out of descriptors, Node gives a child with no streams, whatever its types say. An error follows. */
function withoutPipes(child: ChildProcessWithoutNullStreams): Spawned {
	const stdin = new Writable({write: (_chunk, _encoding, done) => done()});
	return {child: Object.assign(child, {stdin, stdout: Readable.from([]), stderr: Readable.from([])}), kill() {}};
}

/** Windows has no process groups, so the tree is ended from its root. */
function spawnOnWindows(command: string): Spawned {
	const child = spawn(command, {shell: true, windowsHide: true});
	if (!child.stdout) return withoutPipes(child);
	const kill = (): void => {
		if (child.pid !== undefined && child.exitCode === null)
			spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], {windowsHide: true});
		// If that failed, a shell that is still running would keep this process from ending.
		child.kill();
	};

	return {child, kill};
}

/** Through the shell, since the user typed it as they would there, perhaps with `~`, a variable or `2>log`. */
export function spawnCommand(command: string): Spawned {
	if (process.platform === 'win32') return spawnOnWindows(command);
	// A session of its own also keeps it from the terminal, and keeps Ctrl-C from looking like its own failure.
	const child = spawn('/bin/sh', ['-c', GUARDED, 'sh', command], {
		detached: true,
		stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
	});
	if (!child.stdout) return withoutPipes(child);
	const lifeline = child.stdio[3];
	const kill = (): void => {
		lifeline?.destroy();
		// For a program that has left the group. It does nothing to one that has ended.
		child.kill('SIGKILL');
	};

	return {child, kill};
}
