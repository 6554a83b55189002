import fs from 'node:fs';
import path from 'node:path';
import {HOME_MARK, jsonIn} from '../../scripts/release/command.ts';

const FOLDER = 'test/fixtures/releases';

export const RELEASES = fs
	.readdirSync(FOLDER)
	.filter(name => /^[\da-f]{7}$/.test(name))
	.map(commit => ({commit, folder: path.join(FOLDER, commit), home: path.join(FOLDER, commit, 'home')}));

/** There are none of a kind that the release did not have. */
export function filesOf(home: string, kind: 'saves' | 'drafts'): string[] {
	return fs.existsSync(path.join(home, kind)) ? fs.readdirSync(path.join(home, kind)) : [];
}

export function jsonAt(file: string) {
	return jsonIn(fs.readFileSync(file, 'utf8')).map(value => Object(value));
}

/** Copies a release's files into the folder, as if it had written them there. */
export function install(home: string, folder: string): string {
	fs.cpSync(home, folder, {recursive: true});
	const inJson = JSON.stringify(folder + path.sep).slice(1, -1);
	for (const name of ['settings.json', ...filesOf(home, 'drafts').map(draft => `drafts/${draft}`)]) {
		const file = path.join(folder, name);
		fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll(`${HOME_MARK}/`, inJson));
	}

	return folder;
}
