import {build, type Plugin} from 'esbuild';
import {expect, test} from 'vitest';
import {mustMatch, PLUGINS, withInkParts} from '../../scripts/bundling.js';
import {INK_PARTS} from '../../scripts/ink-parts.js';

function bundle(contents: string, plugin: Plugin) {
	return build({
		stdin: {contents, resolveDir: '.'},
		bundle: true,
		write: false,
		format: 'esm',
		platform: 'node',
		logLevel: 'silent',
		plugins: [mustMatch(plugin)],
	});
}

test.each(PLUGINS)('a build fails if $name is idle', async plugin => {
	await expect(bundle('', plugin)).rejects.toThrow(`${plugin.name}: nothing matched`);
});

test('a build fails if one part of Ink is not found, though all the others are', async () => {
	const withParts = (...more: string[]) =>
		bundle("export {render} from 'ink'", withInkParts([...INK_PARTS.keys(), ...more]));
	await withParts();
	await expect(withParts('./renamed.js')).rejects.toThrow(/1 error:\n.*renamed/);
});
