import fs from 'node:fs';
import path from 'node:path';
import {split} from 'shlex';
import {describe, expect, test} from 'vitest';
import {parseCall} from '../source/commands/flags/parse.ts';

const PAGES = ['readme.md', ...fs.readdirSync('docs').flatMap(file => (file.endsWith('.md') ? `docs/${file}` : []))];

function matches(page: string, pattern: RegExp): string[] {
	return Array.from(fs.readFileSync(page, 'utf8').matchAll(pattern), ([, found]) => found);
}

function anchorsOf(page: string): string[] {
	return matches(page, /^#+ (.*)/gm).map(heading =>
		heading
			.toLowerCase()
			.replaceAll(/[^\w -]/g, '')
			.replaceAll(' ', '-'),
	);
}

function problemWith(command: string): string[] {
	try {
		parseCall(split(command.replace(/ +[#>|].*/, '')).slice(1));
		return [];
	} catch (error) {
		return [`${command}: ${String(error)}`];
	}
}

describe.each(PAGES)('%s', page => {
	test('links only to files and headings that exist', () => {
		const isBroken = (link: string) => {
			const [file, anchor] = link.split('#');
			const target = file ? path.join(path.dirname(page), file) : page;
			return !fs.existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
		};

		expect(matches(page, /\]\((?!https:)([^)]+)\)/g).filter(isBroken)).toEqual([]);
	});

	test('has tables of one heading row, and rows as wide as it', () => {
		const isRagged = (table: string) => {
			const rows = table.trim().split('\n');
			const widths = new Set(rows.map(row => row.split(/(?<!\\)\|/).length));
			return !/^[|:-]+$/.test(rows[1]) || widths.size > 1;
		};

		expect(matches(page, /((?:^\|.*\n)+)/gm).filter(isRagged)).toEqual([]);
	});

	test('names only source files that exist', () => {
		const files = ['source', 'scripts', 'test'].flatMap(folder =>
			fs
				.readdirSync(folder, {recursive: true, encoding: 'utf8'})
				.map(file => `/${folder}/${file.replaceAll(path.sep, '/')}`),
		);
		const named = matches(page, /`((?!dist\/)[\w/-]+(?:\.test)?\.(?:tsx?|js))`/g);
		expect(named.filter(name => !files.some(file => file.endsWith(`/${name}`)))).toEqual([]);
	});

	test('shows only commands and flags that exist', () => {
		expect(matches(page, /^(monopoly .*)/gm).flatMap(problemWith)).toEqual([]);
	});
});
