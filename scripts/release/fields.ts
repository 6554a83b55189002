import fs from 'node:fs';
import path from 'node:path';
import {jsonIn, run, type Build} from './command.ts';
import {isOver, play} from './games.ts';
import {hostUnattended, LineGuest} from './guests.ts';

/** Whole games of people alone, so that a change to the bots changes none of them. */
const GAMES = [
	'-b seattle -p Ann,Bo --seed 21 --rule cash=800',
	'-b istanbul -p Ann,Bo --seed 3 --rule cash=50000 --rounds 25',
	'-b fortune -p Ann,Bo --seed 23 --rounds 25',
	'-b classic -p Ann,Bo,Cy --seed 24 --rounds 20 --rule cash=250 --rule dealtDeeds=6',
	'-b classic -p Ann,Bo --seed 25 --rounds 12 --rule cash=5000 --rule dealtDeeds=14',
	'-b island -p Ann,Bo,Cy --seed 26 --rounds 25',
];

/** What a whole game may not come to. */
const SCRIPTS = {
	'-b classic -p Ann,Bo --seed 1 --dice 4,5,3,3,1,1': `roll; buy; mortgage 9; trade 2 give 9; accept; lift 9; end;
		roll; buy; roll; buy; build 6; sell 6`,
	'-b classic -p Ann,Bo --seed 1 --dice 1,2,2,4,1,2': `roll; buy; end; roll; pass; bid 20; pass; trade 1 give $50 get 3;
		decline; trade 1 give $5; counter give 3 get $10; accept; mortgage 3; lift 3; mute; undo; dance; seat 2 bot:easy; stop`,
	'-b gifts -p Ann,Bo --seed 1 --dice 1,6,1,6,1,6': 'roll; build 4; roll; roll; roll; roll; roll; release',
	'-b classic -p Ann,Bo --seed 1 --dice 1,2,1,2,3,4,1,2,1,2 --rule first=roll': 'roll; pass; pass; pass; resign',
	'-b classic -p Ann,Bo --seed 2 --dice 1,2,2,4,1,2': `roll; buy; trade 2 give 3; decline; trade 2 give $1440; accept; end;
		roll; buy; end; roll; resign`,
};

async function jsonOf(build: Build, args: string | readonly string[], input?: readonly string[]): Promise<unknown[]> {
	return jsonIn(await run(build, typeof args === 'string' ? `${args} --json` : [...args, '--json'], input));
}

async function joined(outputs: ReadonlyArray<Promise<unknown[]>>): Promise<unknown[]> {
	return (await Promise.all(outputs)).flat();
}

/** What a program is sent as it asks a price, is refused, and forfeits, and what the people at its table are. */
async function programLines(build: Build): Promise<unknown[]> {
	const program = `import fs from 'node:fs'; import {createInterface} from 'node:readline';
		const answers = ['ask 1', 'ask 3'];
		for await (const line of createInterface(process.stdin)) {
			fs.appendFileSync('heard.jsonl', line + '\\n');
			console.log(answers.shift() ?? 'dance');
		}`;
	fs.writeFileSync(path.join(build.home, 'program.mjs'), program);
	const flags = '-b classic -p bot:mine,bot --seed 1 --rule dealtDeeds=14 --program'.split(' ');
	const table = await jsonOf(build, [...flags, 'mine=node program.mjs']);
	return [...table, ...jsonIn(fs.readFileSync(path.join(build.home, 'heard.jsonl'), 'utf8'))];
}

async function hostingLines(build: Build): Promise<unknown[]> {
	const host = await hostUnattended(build, '-b classic -p guest,guest --seed 1 --save hosted.jsonl');
	try {
		const [ann, bo] = [await LineGuest.join(host, 'Ann'), await LineGuest.join(host, 'Bo')];
		bo.send('say Hello');
		await ann.next('chat');
		bo.send('stop');
		await ann.next('proposal');
		return [{invitation: host.invitation}, ...ann.lines];
	} finally {
		await host.stop();
	}
}

/** Each kind of JSON that the command prints, and how to get samples of it from a folder that was recorded. */
export const OUTPUTS: Readonly<Record<string, (build: Build) => Promise<unknown[]>>> = {
	play: build =>
		joined([
			...GAMES.map(async flags => (await play(build, flags, isOver)).lines),
			...Object.entries(SCRIPTS).map(([flags, script]) => jsonOf(build, flags, script.split(/;\s*/))),
		]),
	chances: build => jsonOf(build, '-b classic -p Ann,Bo --seed 1', ['chances']),
	replay: build =>
		joined(fs.readdirSync(path.join(build.home, 'saves')).map(name => jsonOf(build, `replay saves/${name}`))),
	program: programLines,
	host: hostingLines,
	review: build => jsonOf(build, 'review saves/classic-given-away.jsonl'),
	analyze: build => jsonOf(build, 'analyze classic'),
	// Seattle seldom ends, which brings a remedy.
	simulate: build =>
		joined(['seattle', 'istanbul'].map(board => jsonOf(build, `simulate -b ${board} --games 20 --seed 1 --jobs 1`))),
};

function fieldsAt(value: unknown, at: string): string[] {
	if (value === null) return [];
	if (Array.isArray(value)) return [`${at}: list`, ...value.flatMap(item => fieldsAt(item, `${at}[]`))];
	if (typeof value !== 'object') return [`${at}: ${typeof value}`];
	// Which rules a remedy changes is a result, and no promise.
	if (at === 'remedy.rules') return [`${at}: object`];
	// Each kind of prompt and event has fields of its own.
	const place = 'kind' in value && /^(prompt|events\[])$/.test(at) ? `${at}(${String(value.kind)})` : at;
	return Object.entries(value).flatMap(([key, inner]) => fieldsAt(inner, place === '' ? key : `${place}.${key}`));
}

/** The name and type of every field in the samples, such as `events[](paid).amount: number`. */
export function fieldsIn(samples: readonly unknown[]): string[] {
	return [...new Set(samples.flatMap(sample => fieldsAt(sample, '')))].sort();
}
