import fs from 'node:fs';
import path from 'node:path';
import {KEYS} from '../lib/emulator.ts';
import type {Session} from '../lib/pty.ts';
import {inTerminal, type Build} from './command.ts';

const {down, right, left, up, enter, escape, tab} = KEYS;
const [CTRL_C, CTRL_Q] = ['\u0003', '\u0011'];

/** Waits for each text, and then types its keys. */
async function follow(session: Session, script: ReadonlyArray<readonly [string, ...string[]]>): Promise<void> {
	for (const [text, ...keys] of script) {
		await session.see(text);
		session.type(...keys);
	}
}

/** Walks down to the entry, takes it, and waits for what it leads to. */
async function choose(session: Session, entry: string, result: string): Promise<void> {
	const selected = (text: string): string | undefined => /❯ .{12}/.exec(text)?.[0];
	await session.see(entry);
	while (!session.text.includes(`❯ ${entry}`)) {
		const before = selected(session.text);
		session.type(down);
		await session.see(text => selected(text) !== before);
	}

	session.type(enter);
	await session.see(result);
}

/** Leaves a save, and every setting away from its default. */
export async function makeSettings(build: Build): Promise<void> {
	fs.writeFileSync(path.join(build.home, 'boards/town.txt'), 'Ash Row\nBirch Way\nCedar Close\nDale End\n');
	const save = path.join(build.home, 'saves/full-screen-town.jsonl');
	const session = inTerminal(build, `-b town --like classic --seed 15 --rule jackpot=on --save ${save}`);
	await follow(session, [
		['How many players?', enter],
		['Who is playing?', 'Işıl', tab, down, right, enter],
		['How will you play?', enter],
		['Roll the dice', escape],
	]);
	await choose(session, 'Settings', 'Mouse: on');
	await follow(session, [['Speed: normal', 's'], ['Speed: fast', 'v'], ['Board: grid']]);
	await choose(session, 'End turn', 'End turn: always');
	await choose(session, 'Mouse', 'Mouse: off');
	session.type(CTRL_C);
	await session.ended;
}

/** Leaves a finished board, and two drafts: one with a problem, and one whose editor was killed. */
export async function makeDrafts(build: Build): Promise<void> {
	const finished = inTerminal(build, 'edit istanbul');
	await follow(finished, [['❯ Name', 'Pier', enter, CTRL_Q]]);
	await finished.ended;

	const withProblem = inTerminal(build, 'edit classic');
	await follow(withProblem, [
		['❯ Name', 'Mill Lane', enter, right.repeat(7), down, down, 'Rest', enter, up, up, left, 'Half typ'],
		['1 problem', CTRL_Q],
	]);
	await withProblem.ended;

	const killed = inTerminal(build, 'edit island');
	await follow(killed, [['❯ Name', 'Çarşı', enter], ['Saved as']]);
	await killed.stop();
}
