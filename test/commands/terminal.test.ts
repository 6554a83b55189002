import os from 'node:os';
import {expect, test} from 'vitest';
import {CLI, type Session} from '../../scripts/lib/pty.ts';
import {inTerminal, KEYS} from '../support/command.ts';

const {enter, down} = KEYS;
const GAME = '-b istanbul -p Cap,Car';

async function expectRestored(session: Session) {
	await session.see(() => session.terminal.buffer.active.type === 'normal');
	expect(session.output.lastIndexOf('\u001B[?25h')).toBeGreaterThan(session.output.lastIndexOf('\u001B[?25l'));
	expect(session.terminal.modes.wraparoundMode).toBe(true);
	expect(session.output).toContain('\u001B[?1000h');
	expect(session.terminal.modes.mouseTrackingMode).toBe('none');
	expect(session.output.lastIndexOf('\u001B[?1006l')).toBeGreaterThan(session.output.lastIndexOf('\u001B[?1006h'));
	expect(session.output).toContain('\u001B[?1049h');
	// A shell turns it on again for itself.
	expect(session.output).toContain('\u001B[?2004l');
}

test.each([
	['Seattle', [down, down, down, enter, down, enter, 'Ann\rBo\rCy\r', enter]],
	['Istanbul', [down, down, down, down, enter, enter, enter, enter]],
])('a whole game of %s can be played with the arrow keys', async (_, setup) => {
	const session = inTerminal('--seed 4 --speed instant');
	await session.see('Choose a board');
	session.type(...setup);
	let text = await session.see('❯ Roll the dice');
	while (!text.includes('Standings')) {
		const before = text;
		session.type(text.includes('❯ Go back') ? down : enter);
		text = await session.see(now => now !== before);
	}

	expect(text).toMatch(/★ \w+ wins! ★/);
	session.type('q');
	expect(await session.ended).toMatchObject({exitCode: 0});
	await expectRestored(session);
	expect(session.output).not.toMatch(/\[[23]J/);
});

test.each(['Ctrl-C', 'SIGTERM', 'SIGHUP'])('%s restores the terminal', async cause => {
	const session = inTerminal(GAME);
	await session.see('Roll the dice');
	if (cause === 'Ctrl-C') session.type('\u0003');
	else session.child.kill(cause);
	expect((await session.ended).signal).toBe(os.constants.signals[cause === 'Ctrl-C' ? 'SIGINT' : cause]);
	await expectRestored(session);
});

test('a crash restores the terminal before it is reported', async () => {
	const saboteur = `data:text/javascript,process.on('SIGUSR2', () => {throw new Error('sabotage')})`;
	const session = inTerminal(GAME, {program: [process.execPath, '--import', saboteur, CLI]});
	await session.see('Roll the dice');
	session.child.kill('SIGUSR2');
	expect(await session.ended).toMatchObject({exitCode: 1});
	await expectRestored(session);
	expect(session.text).toContain('sabotage');
});

// Windows has no job control.
test.skipIf(process.platform === 'win32')(
	'Ctrl-Z hands back the shell, and fg brings back the game at the new size',
	async () => {
		const session = inTerminal('--norc --noprofile', {program: ['bash'], env: {PS1: 'shell> ', HISTFILE: ''}});
		session.type(`"${process.execPath}" "${CLI}" ${GAME}\r`);
		await session.see('Roll the dice');
		session.type(down, '\u001A');
		await session.see(/Stopped[^]*shell>/);
		await expectRestored(session);
		session.resize(160, 50);
		session.type('fg\r');
		await session.see(/Wait 2 Turn[^]*❯ My account/);
		session.type(down);
		expect(await session.see('❯ My properties')).not.toContain('^[');
		expect(session.terminal.modes.mouseTrackingMode).toBe('vt200');
	},
);

test('a click on Quit restores the terminal', async () => {
	const session = inTerminal('--seed 4');
	await session.see('Quit');
	session.type(session.clickOn('Quit'));
	expect(await session.ended).toMatchObject({exitCode: 0});
	await expectRestored(session);
});

test('resizing redraws for the new size', async () => {
	const session = inTerminal(GAME);
	await session.see('Roll the dice');
	session.resize(30, 8);
	await session.see('needs 80×24');
	session.resize(160, 50);
	expect(await session.see('Wait 2 Turn')).toContain('Roll the dice');
});

/** All that is written from the start of a game to its first question. */
async function outputOfTurn(flags = '', env: Record<string, string> = {}): Promise<string> {
	const session = inTerminal(`${GAME} --dice 1 --speed instant ${flags}`, {env});
	await session.see('Roll the dice');
	session.type(enter);
	await session.see('Buy Esenyurt?');
	expect(session.terminal.modes.bracketedPasteMode).toBe(true);
	return session.output;
}

let usualOutput: string | undefined;
const ANY_COLOR = /[[;](?:[349]\d|10\d)[;\d]*m/;

test.each([
	['--ascii', '--ascii', {}, [/\P{ASCII}/u]],
	['a locale without UTF-8', '', {LANG: 'C'}, [/\P{ASCII}/u]],
	['the Linux console', '', {TERM: 'linux'}, [/;38;/, /;48;/, /❯/, /╭/]],
	['NO_COLOR', '', {NO_COLOR: '1'}, [ANY_COLOR]],
])('%s is respected', async (_, flags, env, removed) => {
	usualOutput ??= await outputOfTurn();
	const output = await outputOfTurn(flags, env);
	for (const pattern of removed) {
		expect(usualOutput).toMatch(pattern);
		expect(output).not.toMatch(pattern);
	}

	// Node warns when it finds NO_COLOR beside the FORCE_COLOR that the game sets.
	expect(output).not.toContain('Warning');
});

test('the Linux console gets no bright background, where a terminal of 16 colours does', async () => {
	const brightFill = /;10\dm/;
	const outputIn = async (TERM: string) => {
		const session = inTerminal('--board classic --players Ann,Bo', {env: {TERM}});
		await session.see('Roll the dice');
		return session.output;
	};

	expect(await outputIn('xterm')).toMatch(brightFill);
	expect(await outputIn('linux')).not.toMatch(brightFill);
});

test('the variables that Ink takes as orders change nothing', async () => {
	usualOutput ??= await outputOfTurn();
	const firstFrame = (output: string) => output.slice(0, output.indexOf('Roll the dice'));
	const output = await outputOfTurn('', {CI: 'true', DEV: 'true', INK_SCREEN_READER: 'true'});
	expect(firstFrame(output)).toBe(firstFrame(usualOutput));
});
