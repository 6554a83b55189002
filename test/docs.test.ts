import fs from 'node:fs';
import path from 'node:path';
import {split} from 'shlex';
import {describe, expect, test} from 'vitest';
import {helpText} from '../source/commands/flags/help.ts';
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

/** The lines of the page's shell blocks, and the commands and flags that its sentences and tables show. */
function commandsIn(page: string): string[] {
	const lines = matches(page, /^```sh\n([^]*?)\n```/gm).flatMap(block => block.split('\n'));
	const spans = matches(page, /(?<!`)`([^`\n]+)`/g);
	const isCommand = /^(?:(?:[A-Z_]+=\S+ )?(?:monopoly|np[mx]|node|ssh) |--?[a-z]+ )/;
	// "monopoly resume [SAVE]" shows the form of a command.
	return [...lines, ...spans.filter(span => isCommand.test(span))].map(line => line.replaceAll(/ \[[A-Z]+\]/g, ''));
}

/**
 * Whether sh, PowerShell and cmd all read it alike. PowerShell drops bare commas and a bare `--` on the way to a command
 * that npm installed, cmd knows no single quotes or `#` comments, and only sh sets a variable before a command.
 */
function suitsEveryShell(command: string): boolean {
	const words = command.replaceAll(/"[^"$`%!\\]*"/g, 'quoted').split(/ +/);
	return !words[0].includes('=') && words.every(word => word !== '--' && /^(?:>|[\w./:=-][\w./:=@-]*)$/.test(word));
}

test.each([
	'monopoly -p Ann,bot',
	"monopoly --program mine='node bot.mjs'",
	'monopoly edit # make a board',
	'npm start -- --plain',
	'npm install "./$(npm pack)"',
	'SEED=7 npm test',
])('%s does not suit every shell', command => {
	expect(suitsEveryShell(command)).toBe(false);
});

test("the help's examples exist, and suit every shell", () => {
	const examples = helpText().split('Examples\n')[1].trim().split(/\n +/);
	expect([...examples.flatMap(problemWith), ...examples.filter(line => !suitsEveryShell(line))]).toEqual([]);
});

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

	test('shows commands that work in sh, PowerShell and cmd, or gives a version for each', () => {
		const forShOnly = matches(page, /`([^`]+)`\. In PowerShell, `[^`]+`\. In cmd, `/g);
		expect(commandsIn(page).filter(line => !suitsEveryShell(line) && !forShOnly.includes(line))).toEqual([]);
	});
});
