import fs from 'node:fs';
import path from 'node:path';
import {loadBoard} from '../../source/board/load.ts';
import {Editor} from '../../source/terminal/screens/editor/editor.tsx';
import {loopbackLobby} from './lobby.ts';
import {openApp} from './screen.tsx';

export function ctrl(letter: string): string {
	return String.fromCharCode(letter.charCodeAt(0) - 96);
}

/** The editor as `monopoly edit` opens it. */
export async function openEditor(name?: string, options: Parameters<typeof openApp>[0] = {}) {
	const lobby = options.lobby ?? (await loopbackLobby({seed: '1'}));
	return openApp({...options, lobby, editing: {Editor, draft: await lobby.workbench.open(name)}});
}

export function homeFile(...parts: string[]): string {
	return path.join(process.env.MONOPOLY_HOME!, ...parts);
}

export function filesIn(folder: 'boards' | 'drafts'): string[] {
	return fs.existsSync(homeFile(folder)) ? fs.readdirSync(homeFile(folder)).sort() : [];
}

export async function savedBoard(name = 'my-town.yaml') {
	return (await loadBoard(homeFile('boards', name))).board;
}
