import {describe, expect, test} from 'vitest';
import {CLI} from '../../scripts/lib/pty.ts';
import {perform, type Outcome, type Recording} from '../../scripts/release/calls.ts';
import {jsonIn, RELEASES} from './releases.ts';

const UNKNOWN_WORD = /^.* is not a command\./gm;

/** The first release sold every name in a list, even Jail. Such a list now gives those spaces, and Classic's rules. */
const CORRECTED = '7968c2a convert boards/landmarks.txt --json';

/** All that a program can rely on. Not the time taken, a refusal's wording, or the blurb of a built-in board. */
function reliable({args}: Recording, output: string) {
	const isOwnBoard = args.some(arg => arg.includes('/'));
	return jsonIn(output).map(({seconds, error, ...fields}) => ({
		...fields,
		...(!isOwnBoard && {description: typeof fields.description}),
		seconds: typeof seconds,
		error: error && {unknown: error.match(UNKNOWN_WORD)},
	}));
}

/** A new save's header is left out, since it has the board as the build spells it. */
function savedMoves({added}: Outcome) {
	return Object.entries(added).map(([file, text]) => [file, jsonIn(text).filter(line => !('format' in line))]);
}

/** Each command with its operand, and each flag with its short form and its value. */
function entriesOf(help: string): string[] {
	return [...help.matchAll(/^ +(monopoly.*?|(?:-\w, )?--.*?) {2}/gm)].map(([, entry]) => entry);
}

/** Each key and value that a schema allows, by its path. */
function allowedBy(schema, at = ''): string[] {
	return [
		...[schema.type ?? [], schema.enum ?? []].flat().map(value => `${at}: ${value}`),
		...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => allowedBy(inner, `${at}.${key}`)),
		...[schema.items ?? [], schema.anyOf ?? []].flat().flatMap(inner => allowedBy(inner, at)),
	];
}

describe.each(RELEASES)('a program written for $commit', ({commit, home, calls}) => {
	const titleOf = ({args}: Recording) => args.join(' ');
	const those = (isWanted: (call: Recording) => boolean) =>
		calls.filter(isWanted).map(call => [titleOf(call), call] as const);
	const recorded = (title: string) => calls.find(call => titleOf(call) === title)!;
	const isCorrected = (call: Recording) => `${commit} ${titleOf(call)}` === CORRECTED;
	const isJson = (call: Recording) => call.status === 0 && call.args.includes('--json');

	test.concurrent.each(those(call => isJson(call) && !isCorrected(call)))('gets every field of %s', async (_, then) => {
		const now = await perform(CLI, home, then);
		expect(now).toMatchObject({status: 0, spoilt: []});
		expect(reliable(then, now.stdout)).toMatchObject(reliable(then, then.stdout));
		expect(savedMoves(now)).toMatchObject(savedMoves(then));
	});

	test.concurrent.each(those(isCorrected))('gets the same names, with Jail not for sale, from %s', async (_, then) => {
		const [[{spaces}], [old]] = [jsonIn((await perform(CLI, home, then)).stdout), jsonIn(then.stdout)];
		expect(spaces).toMatchObject(old.spaces.map(({name}) => ({name})));
		expect(spaces.find(({name}) => name === 'Jail')).not.toHaveProperty('price');
	});

	// Sentences may be put better, so it is the save that shows what each word and answer did.
	test.concurrent.each(those(call => !isJson(call)))('gets the same status and moves from %s', async (_, then) => {
		const now = await perform(CLI, home, then);
		expect(now).toMatchObject({status: then.status, spoilt: []});
		expect([now.stdout !== '', now.stderr !== '']).toEqual([then.stdout !== '', then.stderr !== '']);
		expect(now.stdout.match(UNKNOWN_WORD)).toEqual(then.stdout.match(UNKNOWN_WORD));
		expect(savedMoves(now)).toMatchObject(savedMoves(then));
	});

	test('finds each command and flag in the help, and each key in the schema', async () => {
		const [help, schema] = await Promise.all(['--help', 'schema'].map(title => perform(CLI, home, recorded(title))));
		expect(entriesOf(help.stdout)).toEqual(expect.arrayContaining(entriesOf(recorded('--help').stdout)));
		const [[now], [then]] = [jsonIn(schema.stdout), jsonIn(recorded('schema').stdout)];
		expect(allowedBy(now)).toEqual(expect.arrayContaining(allowedBy(then)));
		expect(then.required).toEqual(expect.arrayContaining(now.required));
	});

	test('was recorded with each of its commands, flags and rule keys', () => {
		const words = entriesOf(recorded('--help').stdout).flatMap(entry => entry.match(/-+\w+|(?<=monopoly )\w+/g) ?? []);
		const rules = Object.keys(jsonIn(recorded('schema').stdout)[0].properties.rules.properties);
		const used = calls.filter(({status}) => status === 0).flatMap(({args}) => args.map(arg => arg.split('=')[0]));
		expect(words).toEqual(expect.arrayContaining(['resume', '-b', '--board']));
		expect([...words, ...rules].filter(word => !used.includes(word))).toEqual([]);
	});
});
