import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {KEYS} from '../lib/emulator.ts';
import {plainMove} from '../lib/ssh-guest.ts';
import {inTerminal, run, type Build} from './command.ts';
import {after, at, isInJail, isOver, play, type Until} from './games.ts';
import {hostUnattended, LineGuest, LOOPBACK} from './guests.ts';

const HOUSE_RULES =
	'--rule jackpot=on --rule doubleSalary=on --rule auctions=off --rule jailRent=off --rule shortage=off';

/** The flags of each saved game, where it stops, and any commands after that. */
const SAVES: Readonly<Record<string, readonly [flags: string, until: Until, ...last: string[]]>> = {
	'seattle-finished': ['-b seattle -p Ann,Bo --seed 1 --rule cash=500', isOver],
	'seattle-undone': ['-b seattle -p Ann,Işıl,東京 --seed 2', after(12), 'undo', 'undo', 'undo', 'redo'],
	'istanbul-in-debt': ['-b istanbul -p Ann,Bo --seed 3 --rule cash=50000', at('debt')],
	'istanbul-stopped': ['-b istanbul -p Ann,bot:greedy --seed 4', after(8), 'stop'],
	'fortune-with-bot': ['-b fortune -p Ann,bot:hard --seed 5', after(14), 'undo'],
	'fortune-round-limit': ['-b fortune -p Ann,Bo --seed 6 --rounds 4', isOver],
	'classic-in-auction': ['-b classic -p Ann,Bo,Cy --seed 7 --dice 2,4', after(0), 'roll', 'pass', 'bid 15', 'bid 40'],
	'classic-in-trade': [
		'-b classic -p Ann,Bo --seed 8 --rule dealtDeeds=5',
		at('roll', 3),
		'trade 2 give $70',
		'counter get $90',
	],
	'classic-in-debt': ['-b classic -p Ann,Bo,Cy --seed 9 --dice 1,3 --rule cash=60 --rule dealtDeeds=6', at('debt')],
	'classic-in-jail': [`-b classic -p Ann,Bo --seed 10 --dice 5,5,5,5,5,5 ${HOUSE_RULES}`, isInJail],
	'classic-with-bots': [
		'-b classic -p Ann,bot:easy,bot,bot:hard --seed 11 --rule dealtDeeds=5',
		after(24),
		'mute',
		'seat 2 person',
	],
	'classic-finished': ['-b classic -p Ann,Bo --seed 12 --rule dealtDeeds=2', after(6), 'resign'],
	'classic-with-expert': ['-b classic -p Ann,bot:expert --seed 14 --rule dealtDeeds=7', after(10)],
	'classic-given-away': [
		'-b classic -p Ann,Bo --seed 16 --rule dealtDeeds=7 --rounds 6',
		after(0),
		'trade 2 give $1400',
		'accept',
		'roll',
		'resign',
	],
	'own-board': ['-b island -p Ann,Bo --seed 13', after(40)],
};

const EXAMPLE_BOT = fileURLToPath(new URL('../../examples/bot.mjs', import.meta.url));

async function makeLineSaves(build: Build): Promise<void> {
	for (const [name, [flags, until, ...last]] of Object.entries(SAVES)) {
		const {commands} = await play(build, flags, until);
		const lines = await run(build, `${flags} --json --save saves/${name}.jsonl`, [...commands, ...last]);
		if (lines.includes('"error":')) throw new Error(`A command of ${name} was refused.`);
	}

	const flags = '-b istanbul -p bot:mine,Ann --seed 15 --json --save saves/with-program.jsonl';
	await run(build, [...flags.split(' '), '--program', `mine=node "${EXAMPLE_BOT}"`], ['roll', 'pass']);
}

/** Plays until the guests have all seen the game reach the round, or end. */
async function playUntil(round: number, guests: readonly LineGuest[]): Promise<void> {
	const playOn = async (guest: LineGuest): Promise<void> => {
		for (let line = guest.latest; line.round < round && line.prompt.kind !== 'over'; line = await guest.next()) {
			const move = plainMove(line);
			if (move) guest.send(move);
		}
	};

	await Promise.all(guests.map(playOn));
}

async function makeUnattended(build: Build, name: string, flags: string, round: number): Promise<void> {
	const host = await hostUnattended(build, `${flags} --speed instant --save saves/${name}.jsonl`);
	const players = [await LineGuest.join(host, 'Bo'), await LineGuest.join(host, 'Işıl')];
	await LineGuest.join(host, 'Watcher');
	await playUntil(round, players);
	await host.stop();
}

async function makeWithHostsSeat(build: Build): Promise<void> {
	const flags = '-b classic -p Ann,guest,bot --dice 1,2,2,4,1,2 --rule undo=true --rule advice=true --speed instant';
	const save = path.join(build.home, 'saves/hosted-at-keyboard.jsonl');
	const host = inTerminal(build, `host ${flags} ${LOOPBACK} --save ${save}`);
	const [, port, code] = /ssh -p (\d+) ([a-z-]+)@/.exec(await host.see('ssh -p')) ?? [];
	const guest = await LineGuest.join({port: Number(port), code}, 'Bo');
	await host.see('Bo has joined');
	host.type(KEYS.enter);
	await host.see('Roll the dice');
	// A new prompt ignores keys at first, so each is typed until it has been taken.
	const typing = setInterval(() => host.type(KEYS.enter), 500);
	await playUntil(2, [guest]);
	clearInterval(typing);
	await host.stop();
}

export async function makeSaves(build: Build): Promise<void> {
	fs.mkdirSync(path.join(build.home, 'saves'));
	await makeLineSaves(build);
	await makeUnattended(
		build,
		'hosted-unattended',
		'-b classic -p guest,bot,guest --wait 45 --url https://game.example.com',
		4,
	);
	await makeUnattended(build, 'hosted-finished', '-b seattle -p guest,guest --seed 16 --rounds 3', Infinity);
	await makeWithHostsSeat(build);
}
