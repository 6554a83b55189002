import {spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import os from 'node:os';
import path from 'node:path';
import {text} from 'node:stream/consumers';
import {expect, onTestFinished, test} from 'vitest';
import {KEYS} from '../../scripts/lib/emulator.ts';
import {cleanEnvironment, temporaryFolder} from '../../scripts/lib/pty.ts';
import {plainMove, type GuestLine} from '../../scripts/lib/ssh-guest.ts';
import {PARTINGS} from '../../source/view/sentences/room.ts';
import {inTerminal} from '../support/command.ts';
import {startHost} from '../support/hosts.ts';
import {jsonGuest, jsonLines} from '../support/ssh.ts';

const hasSsh = spawnSync('ssh', ['-V']).status === 0;
/** Under CI nothing is skipped, so a missing client fails. */
const skipsSsh = !hasSsh && !process.env.CI;
if (skipsSsh) console.warn('ssh was not found, so hosting is not tested with the OpenSSH client.');

const skipsDropbear = spawnSync('dbclient', ['-V']).error !== undefined;
if (skipsDropbear) console.warn('dbclient was not found, so hosting is not tested with Dropbear.');

async function finished(program: string, args: string[]) {
	const child = spawn(program, args, {env: cleanEnvironment({HOME: temporaryFolder()})});
	onTestFinished(() => void child.kill('SIGKILL'));
	child.stdin.end();
	const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
	return {stdout, stderr};
}

/** A client that reads and writes nothing of the user's own, and remembers the host's key as theirs would. */
function clientFor(port: number) {
	const folder = temporaryFolder();
	const options = [
		`UserKnownHostsFile="${path.join(folder, 'known_hosts')}"`,
		`GlobalKnownHostsFile=${os.devNull}`,
		`IdentityFile="${path.join(folder, 'no_key')}"`,
		'IdentityAgent=none',
		'StrictHostKeyChecking=accept-new',
	];
	const call = (code: string) => [
		'-F',
		os.devNull,
		...options.flatMap(option => ['-o', option]),
		'-p',
		String(port),
		`${code}@127.0.0.1`,
	];
	return {
		sftp: (code: string) =>
			finished(
				'sftp',
				call(code).map(word => (word === '-p' ? '-P' : word)),
			),
		inLines(code: string, ...words: string[]) {
			const child = spawn('ssh', [...call(code), 'json', ...words], {env: cleanEnvironment()});
			onTestFinished(() => void child.kill('SIGKILL'));
			return {child, ended: once(child, 'close'), ...jsonLines(child.stdout, child.stdin)};
		},
		onScreen: (code: string) => inTerminal(call(code), {program: ['ssh'], columns: 100, rows: 30}),
	};
}

test.skipIf(skipsSsh)('a game outlives a dropped guest and a killed host', async () => {
	const env = {MONOPOLY_HOME: temporaryFolder()};
	const save = path.join(env.MONOPOLY_HOME, 'night.jsonl');
	const host = await startHost(`--players guest,guest --seed 1 --rounds 3 --speed instant --save ${save}`, env);
	const ssh = clientFor(host.port);
	const annInLines = ssh.inLines(host.code, 'Mary', 'Ann');
	const annsCode = (await annInLines.next()).rejoin;
	let bo = ssh.inLines(host.code, 'Bo');
	const start = await bo.next(({prompt}) => prompt.kind === 'roll');

	const ann = ssh.onScreen(annsCode);
	expect(await annInLines.ended).toEqual([0, null]);
	await ann.see('❯ Roll the dice');
	ann.type(KEYS.enter);
	const moved = await bo.next(({players}) => players[0].position !== 0);
	ann.resize(140, 40);
	await ann.see(() => ann.lines.some(line => line.length > 130));

	bo.child.kill('SIGKILL');
	bo = ssh.inLines(start.rejoin);
	expect(await bo.next()).toMatchObject({you: 2, players: moved.players});

	await host.stop('SIGKILL');
	await Promise.all([ann.ended, bo.ended]);
	const again = await startHost(`${save} --speed instant`, env);
	expect(again.ssh).toBe(host.ssh);
	const finish = async (code: string): Promise<GuestLine> => {
		const {next, send} = ssh.inLines(code);
		let line = await next();
		expect(line.round).toBeLessThan(3);
		for (; line.prompt.kind !== 'over'; line = await next()) {
			const move = plainMove(line);
			if (move) send(move);
		}

		return line;
	};

	expect(await Promise.all([annsCode, start.rejoin].map(finish))).toMatchObject([{you: 1}, {you: 2}]);
	const last = ssh.onScreen(annsCode);
	await last.see('Mary Ann');
	await again.stop('SIGTERM');
	await last.see(PARTINGS.closed);
	expect(await last.ended).toMatchObject({exitCode: 0});
	expect(last.terminal.buffer.active.type).toBe('normal');
});

test.skipIf(skipsSsh)('a wrong code is explained, and no password is asked for', async () => {
	const {port} = await startHost('--players guest,guest');
	const stranger = clientFor(port).onScreen('not-the-right-code');
	expect(await stranger.ended).toMatchObject({exitCode: 255});
	expect(await stranger.see('That code is not known here.')).not.toMatch(/password/i);
});

test.skipIf(skipsSsh)('sftp is refused, and the table stays open', async () => {
	const host = await startHost('--players guest,guest');
	expect((await clientFor(host.port).sftp(host.code)).stderr).toContain('subsystem request failed');
	expect((await jsonGuest(host, 'Ann')).first.you).toBe(1);
});

test.skipIf(skipsSsh)("ssh-keyscan gets the host's key", async () => {
	const {port} = await startHost('--players guest,guest');
	const {stdout} = await finished('ssh-keyscan', ['-T', '30', '-t', 'ed25519', '-p', String(port), '127.0.0.1']);
	expect(stdout).toContain(`[127.0.0.1]:${port} ssh-ed25519 AAAA`);
});

test.skipIf(skipsDropbear)("Dropbear's client joins", async () => {
	const {port, code} = await startHost('--players guest,guest');
	const {stdout} = await finished('dbclient', ['-y', '-y', '-p', String(port), `${code}@127.0.0.1`, 'json Ann']);
	expect(JSON.parse(stdout.split('\n')[0])).toMatchObject({you: 1});
});
