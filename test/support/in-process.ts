import {Readable, Writable} from 'node:stream';
import {vi} from 'vitest';
import {InputError} from '../../source/base/errors.ts';
import {parseCall} from '../../source/commands/flags/parse.ts';
import {explainError} from '../../source/view/sentences/room.ts';

/**
 * Runs a command in this process, which takes a small part of the time that starting the built one does.
 * It is for tables of cases that need no terminal, thread, signal or environment of their own.
 */
export async function monopolyHere(args: string | string[], input = '') {
	const result = {status: 0, stdout: '', stderr: ''};
	const into = (name: 'stdout' | 'stderr') =>
		new Writable({
			write(chunk: Buffer, _, done) {
				result[name] += chunk.toString();
				done();
			},
		});
	const streams = {stdin: Readable.from([input], {objectMode: false}), stdout: into('stdout'), stderr: into('stderr')};
	const spies = (['stdin', 'stdout', 'stderr'] as const).map(name =>
		vi.spyOn(process, name, 'get').mockReturnValue(streams[name] as never),
	);
	try {
		const {command, ...call} = parseCall(typeof args === 'string' ? args.split(' ').filter(Boolean) : args);
		await (
			await command.load()
		)(call);
		return result;
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return {...result, status: 2, stderr: `${result.stderr}monopoly: ${explainError(error)}\n`};
	} finally {
		for (const spy of spies) spy.mockRestore();
	}
}

export async function jsonLinesHere(args: string, commands: string[] = []) {
	const {stdout} = await monopolyHere(`${args} --json`, commands.map(command => `${command}\n`).join(''));
	return stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
}
