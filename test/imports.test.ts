import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';

/** The other folders that each folder may import. `commands` does the wiring, and may import any. All may import `math`. */
const MAY_IMPORT = {
	math: [],
	disk: [],
	engine: [],
	random: ['engine'],
	text: ['bots', 'engine', 'match', 'odds', 'random', 'review', 'room'],
	bots: ['engine', 'odds', 'random'],
	simulation: ['board', 'bots', 'editor', 'engine', 'match', 'programs', 'random', 'text'],
	board: ['engine', 'text'],
	odds: ['engine'],
	match: ['bots', 'engine', 'random'],
	review: ['bots', 'engine', 'match', 'odds', 'random'],
	editor: ['board', 'engine', 'odds', 'text'],
	lobby: ['bots', 'editor', 'engine', 'match', 'room', 'text'],
	room: ['bots', 'engine', 'lobby', 'match', 'text'],
	net: ['disk', 'lines', 'match', 'room', 'terminal', 'text'],
	page: ['net', 'text'],
	save: ['board', 'bots', 'disk', 'editor', 'engine', 'lobby', 'match', 'text'],
	layout: ['engine', 'match', 'review', 'room', 'text'],
	lines: ['engine', 'lobby', 'match', 'review', 'room', 'text'],
	programs: ['engine', 'lines', 'match', 'text'],
	terminal: ['text'],
	ui: ['bots', 'editor', 'engine', 'layout', 'lobby', 'match', 'odds', 'review', 'room', 'terminal', 'text'],
};
const WITHOUT_NODE = [
	'math',
	'engine',
	'room',
	'odds',
	'bots',
	'text',
	'match',
	'review',
	'lobby',
	'layout',
	'lines',
	'editor',
	'page',
];
const WITH_REACT = ['terminal', 'ui'];

function sourcesOf(folder: string) {
	const files = fs
		.readdirSync(`source/${folder}`, {recursive: true, encoding: 'utf8'})
		.filter(file => /\.tsx?$/.test(file));
	return files.map(file => ({file: `${folder}/${file}`, code: fs.readFileSync(`source/${folder}/${file}`, 'utf8')}));
}

test('every folder has its line in the table', () => {
	expect(fs.readdirSync('source').sort()).toEqual([...Object.keys(MAY_IMPORT), 'cli.tsx', 'commands'].sort());
});

test.each(Object.entries<string[]>(MAY_IMPORT))('%s imports only what it may', (folder, others) => {
	const isAllowed = (file: string, target: string) => {
		if (target.startsWith('.'))
			return [folder, 'math', ...others].includes(path.join(path.dirname(file), target).split(path.sep)[0]);
		if (target.startsWith('node:')) return !WITHOUT_NODE.includes(folder);
		return /^(react|ink)/.test(target) ? WITH_REACT.includes(folder) : folder !== 'engine';
	};

	const trespasses = sourcesOf(folder).flatMap(({file, code}) =>
		[...code.matchAll(/(?:from |import\()'([^']+)'/g)].flatMap(([, target]) =>
			isAllowed(file, target) ? [] : [`${file}: ${target}`],
		),
	);
	expect(trespasses).toEqual([]);
});

test('the engine never reads the time, makes a random number or names a board', () => {
	expect(
		sourcesOf('engine').filter(({code}) => /Math\.random|Date\b|performance|seattle|istanbul/i.test(code)),
	).toEqual([]);
});
