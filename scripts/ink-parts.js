// The parts of Ink that the build and the tests swap for quicker ones. Ink's version is pinned because of these.
import {fileURLToPath} from 'node:url';

export const INK_PARTS = new Map([
	['yoga-layout', 'yoga'],
	['./renderer.js', 'renderer'],
	['./components/AccessibilityContext.js', 'unchanged'],
	['./measure-text.js', 'measure-text'],
	['./sanitize-ansi.js', 'unchanged'],
	['./wrap-text.js', 'unchanged'],
	['wrap-ansi', 'unchanged'],
	['terminal-size', 'unchanged'],
]);

/**
 * The file that stands in for an import, if there is one.
 * @param {string} specifier
 * @param {string | undefined} importer
 * @returns {string | undefined}
 */
export function inkPartFor(specifier, importer) {
	const part = /node_modules[\\/]ink[\\/]build[\\/]/.test(importer ?? '') ? INK_PARTS.get(specifier) : undefined;
	return part && fileURLToPath(new URL(`../source/terminal/device/ink-parts/${part}.ts`, import.meta.url));
}
