import readline from 'node:readline';
import type {Readable, Writable} from 'node:stream';
import type {ClientChannel, PseudoTtyOptions} from 'ssh2';
import {onTestFinished} from 'vitest';
import {Emulator} from '../../scripts/lib/emulator.ts';
import {SshGuest, type GuestLine} from '../../scripts/lib/ssh-guest.ts';

type Door = {port: number; code: string};

export async function logIn({port, code}: Door) {
	const guest = await SshGuest.logIn(port, code);
	onTestFinished(() => guest.drop());
	return guest;
}

/** The exit status and both streams, once the channel has closed. */
export function outcomeOf(channel: ClientChannel) {
	let [stdout, stderr] = ['', ''];
	channel.on('data', (text: string) => (stdout += text));
	channel.stderr.on('data', text => (stderr += text));
	return new Promise<{status: number; stdout: string; stderr: string}>(resolve => {
		channel.on('close', (status: number) => resolve({status, stdout, stderr}));
	});
}

/** A command with all of its input. */
export async function runOverSsh(door: Door, command?: string, input = '') {
	const channel = await (await logIn(door)).open(command);
	return outcomeOf(channel.end(input));
}

/** A guest's JSON lines, through either client. */
export function jsonLines(output: Readable, input: Writable) {
	const lines = readline.createInterface(output)[Symbol.asyncIterator]();
	return {
		send: (command: string) => void input.write(`${command}\n`),
		next: async (isWanted: (line: GuestLine) => unknown = () => true): Promise<GuestLine> => {
			for (;;) {
				const {value, done} = await lines.next();
				if (done) throw new Error('The lines have ended');
				const line = JSON.parse(value) as GuestLine;
				if (isWanted(line)) return line;
			}
		},
	};
}

export async function jsonGuest(door: Door, name = '') {
	const guest = await logIn(door);
	const channel = await guest.open(`json ${name}`);
	const lines = jsonLines(channel, channel);
	return {guest, channel, ...lines, first: await lines.next()};
}

type ScreenOptions = {command?: string; pty?: PseudoTtyOptions; env?: Record<string, string>};

/** A session with a pty, on a terminal in memory. */
export async function terminalGuest(door: Door, {command, pty, env}: ScreenOptions = {}) {
	const guest = await logIn(door);
	const channel = await guest.open(command, {cols: 80, rows: 24, term: 'xterm-256color', ...pty}, env);
	const screen = new Emulator(pty?.cols || 80, pty?.rows || 24);
	for (const stream of [channel, channel.stderr]) stream.on('data', text => screen.write(String(text)));
	return {guest, channel, screen, outcome: outcomeOf(channel)};
}

/** Takes a seat under the name, and gives the way back to it. */
export async function seatFor(door: Door, name: string): Promise<Door> {
	const {stdout} = await runOverSsh(door, `json ${name}`);
	return {port: door.port, code: (JSON.parse(stdout.split('\n')[0]) as GuestLine).rejoin};
}
