import {spawn, spawnSync, type ChildProcessWithoutNullStreams} from 'node:child_process';
import process from 'node:process';
import {Readable, Writable} from 'node:stream';
import {clean, quote} from '../../base/clean.ts';
import {readLines} from '../session.ts';
import {LONGEST_COMMAND} from '../words.ts';

/**
 * Leaves a guard in the command's process group, which kills the group when descriptor 3 closes. The system closes
 * it however this process or thread ends, so it works where no handler of ours would run, even after SIGKILL.
 */
const GUARDED = `
( (trap '' HUP INT TERM; read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & )
exec /bin/sh -c "$1" 3<&-`;

/** A running command, and the way to end it along with all that it has started. */
type Spawned = {readonly child: ChildProcessWithoutNullStreams; readonly kill: () => void};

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
function spawnCommand(command: string): Spawned {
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

const LONGEST = 160;

/** A stack trace ends with its error in Python, but Node and Java put that before the frames. */
function tellingLine(stderr: string): string | undefined {
	const lines = stderr.split('\n').map(clean).filter(Boolean);
	const isTrace = lines.some(line => line.startsWith('at '));
	return (isTrace ? lines.findLast(line => /^(?!at ).*(error|exception)/i.test(line)) : undefined) ?? lines.at(-1);
}

/** What a program last wrote, in sentences that are safe to show. */
export function lastWords({lastAnswer, stderr}: Pick<ProgramProcess, 'lastAnswer' | 'stderr'>): string {
	const complaint = tellingLine(stderr);
	const answer = lastAnswer === undefined ? 'It wrote no command.' : `It last wrote ${quote(clean(lastAnswer))}.`;
	if (complaint === undefined) return answer;
	return `${answer} On stderr: "${complaint.length > LONGEST ? `${clean(complaint.slice(0, LONGEST))}…` : complaint}".`;
}

export type Reply = {readonly line: string} | {readonly fault: 'slow' | 'dead'};

/** How long it may take to finish once its input has ended. */
const GRACE_MILLISECONDS = 1000;
const STDERR_KEPT = 2000;

/** The promise's value, or nothing if it is late. */
async function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | undefined> {
	let timer: NodeJS.Timeout | undefined;
	const late = new Promise<undefined>(resolve => {
		// One more look at the pipes first: after Ctrl-Z, say, the delay was ours and the answer is waiting.
		timer = setTimeout(() => setImmediate(resolve, undefined), milliseconds);
	});
	try {
		return await Promise.race([promise, late]);
	} finally {
		clearTimeout(timer);
	}
}

/** One run of a command, spoken to in lines. However much it writes, only a little is held. */
export class ProgramProcess {
	/** Its latest answer, and the end of its standard error, as they came. */
	lastAnswer: string | undefined;
	stderr = '';
	/** Such as "status 1", once it has ended. */
	ending: string | undefined;
	readonly #spawned: Spawned;
	readonly #lines: AsyncGenerator<string, undefined>;
	readonly #closed: Promise<void>;

	constructor(command: string) {
		this.#spawned = spawnCommand(command);
		const {child, kill} = this.#spawned;
		this.#lines = readLines(child.stdout.setEncoding('utf8'), LONGEST_COMMAND);
		this.#closed = new Promise(resolve => child.on('close', () => resolve()));
		child.stderr
			.setEncoding('utf8')
			.on('data', (text: string) => (this.stderr = (this.stderr + text).slice(-STDERR_KEPT)));
		// A write fails when the program has gone, and the end of its output says that too.
		child.stdin.on('error', () => {});
		child.on('error', error => (this.ending = error.message));
		child.on('exit', (status, signal) => {
			this.ending = signal ?? `status ${status}`;
			// Its children would keep the pipes open.
			kill();
		});
	}

	/** Whether a line is still waiting to be written, because the program has let its input fill up. */
	get hasUnreadInput(): boolean {
		return this.#spawned.child.stdin.writableLength > 0;
	}

	/** Writes a line that takes no answer. */
	tell(line: string): void {
		this.#spawned.child.stdin.write(`${line}\n`);
	}

	async ask(line: string, seconds: number): Promise<Reply> {
		return (await within(seconds * 1000, this.#exchange(line))) ?? {fault: 'slow'};
	}

	/** Ends its input, and lets it finish by itself if it is quick about it. */
	async close(): Promise<void> {
		this.#spawned.child.stdin.end();
		await within(GRACE_MILLISECONDS, this.#closed);
		await this.kill();
	}

	async kill(): Promise<void> {
		const {child, kill} = this.#spawned;
		kill();
		child.stdin.destroy();
		child.stdout.destroy();
		// Its last words may still be on their way.
		await within(GRACE_MILLISECONDS, this.#closed);
		child.stderr.destroy();
	}

	async #exchange(line: string): Promise<Reply> {
		// Waiting for the write keeps lines from piling up for a program that answers without reading.
		await new Promise(resolve => this.#spawned.child.stdin.write(`${line}\n`, resolve));
		const answer = await this.#lines.next().then(
			({value}) => value,
			() => undefined,
		);
		if (answer === undefined) return {fault: 'dead'};
		this.lastAnswer = answer;
		return {line: answer};
	}
}
