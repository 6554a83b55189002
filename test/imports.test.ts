import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';

/** Each may import only those before it. */
const FOLDERS = ['base', 'game', 'board', 'bots', 'table', 'analysis', 'view', 'lines', 'terminal', 'web', 'net'];
const LAYERS = [...FOLDERS, 'commands', 'cli.tsx'];
/** These run wherever there is JavaScript, and touch no file. */
const WITHOUT_NODE =
	/^(game\/(engine|odds)|bots|table\/(match|lobby|room)|analysis\/review|view|terminal\/layout|web)\//;
const WITH_REACT = /^(terminal\/(device|screens)|web\/(parts|page|print)|commands)\//;

const SOURCES = fs
	.readdirSync('source', {recursive: true, encoding: 'utf8'})
	.filter(file => /\.tsx?$/.test(file))
	.map(name => {
		const [file, code] = [name.replaceAll(path.sep, '/'), fs.readFileSync(`source/${name}`, 'utf8')];
		const targets = [...code.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => target);
		const own = targets.filter(target => target.startsWith('.'));
		return {
			file,
			code,
			files: own.map(target => path.posix.join(path.posix.dirname(file), target)).filter(to => !to.startsWith('..')),
			packages: targets.filter(target => !own.includes(target)),
		};
	});

const layerOf = (file: string) => LAYERS.indexOf(file.split('/')[0]);

test('every folder has its place in the order', () => {
	expect(fs.readdirSync('source').sort()).toEqual(LAYERS.toSorted());
});

test('imports run one way', () => {
	const upward = SOURCES.flatMap(({file, files}) =>
		files.filter(target => layerOf(target) > layerOf(file)).map(target => `${file}: ${target}`),
	);
	expect(upward).toEqual([]);
});

test('there is no cycle of imports, even of types', () => {
	const imports = new Map(SOURCES.map(({file, files}) => [file, files]));
	const [done, cycles] = [new Set<string>(), [] as string[]];
	const visit = (file: string, trail: string[]) => {
		if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
		else if (!done.has(file)) {
			for (const target of imports.get(file) ?? []) visit(target, [...trail, file]);
			done.add(file);
		}
	};

	for (const file of imports.keys()) visit(file, []);
	expect(cycles).toEqual([]);
});

test('Node and React stay where they belong, and the engine has no library', () => {
	const isAllowed = (file: string, name: string) => {
		if (name.startsWith('node:')) return !WITHOUT_NODE.test(file);
		return /^(react|ink)/.test(name) ? WITH_REACT.test(file) : !file.startsWith('game/engine/');
	};

	const trespasses = SOURCES.flatMap(({file, packages}) =>
		packages.filter(name => !isAllowed(file, name)).map(name => `${file}: ${name}`),
	);
	expect(trespasses).toEqual([]);
});

test('the engine never reads the time, makes a random number or names a board', () => {
	const engine = SOURCES.filter(({file}) => file.startsWith('game/engine/'));
	const guilty = engine.filter(({code}) => /Math\.random|Date\b|performance|seattle|istanbul/i.test(code));
	expect([engine.length > 0, guilty]).toEqual([true, []]);
});

test('no two exported types have one name', () => {
	const names = SOURCES.flatMap(({code}) =>
		[...code.matchAll(/^export (?:type|class) (\w+)/gm)].map(([, name]) => name),
	);
	expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
