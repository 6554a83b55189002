import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test} from 'vitest';
import {toDocument} from '../../source/board/document.ts';
import type {State} from '../../source/engine/index.ts';
import {listSaves} from '../../source/save/listing.ts';
import {parseSave} from '../../source/save/parse.ts';
import {readSettings} from '../../source/save/settings.ts';
import {storeChanges} from '../../source/save/stored-state.ts';
import {homeFile} from '../support/editor.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {openApp, openGame} from '../support/screen.tsx';
import {jsonIn, RELEASES} from './releases.ts';

describe.each(RELEASES)('the files of $commit', ({home}) => {
	test.each(fs.readdirSync(path.join(home, 'saves')))('%s is listed, loads whole and is drawn', async name => {
		const content = fs.readFileSync(path.join(home, 'saves', name));
		const [header, ...lines] = jsonIn(content.toString());
		const {match, damage} = parseSave(content);
		expect(damage).toBeUndefined();
		expect(toDocument(match.board)).toMatchObject(header.board);
		expect(match.seats).toMatchObject([header, ...lines].findLast(({seats}) => seats).seats);

		// A step replaces any that were undone.
		const steps = lines.reduce((kept, line) => ('step' in line ? [...kept.slice(0, line.step), line] : kept), []);
		const stored = steps.map(({step: _step, round: _round, over: _over, ...step}) => step);
		expect(match.steps.map(step => ({...step, state: storeChanges({} as State, step.state)}))).toMatchObject(stored);
		const {step: last, cursor = last, round, over} = lines.findLast(line => 'step' in line || 'cursor' in line);
		expect(match.cursor).toBe(cursor);

		const entry = listSaves(path.join(home, 'saves')).find(({file}) => path.basename(file) === name);
		expect(entry?.summary()).toMatchObject({board: header.board.name, round, isOver: over});
		expect((await openGame(match)).text).toContain(header.seats[0].name);
	});

	test('the settings are read, kept when another is added, and played from the start screen', async () => {
		fs.copyFileSync(path.join(home, 'settings.json'), homeFile('settings.json'));
		const stored = () => JSON.parse(fs.readFileSync(homeFile('settings.json'), 'utf8'));
		const {format, ...settings} = stored();
		expect(readSettings(homeFile('settings.json'))).toMatchObject(settings);

		const lobby = await loopbackLobby();
		lobby.remember({mouse: false});
		expect(stored()).toEqual({format, ...settings, mouse: false});

		const screen = await openApp({lobby});
		expect(await screen.press('p')).toContain("Işıl's turn");
		expect(lobby.current()?.viewpoint).toMatchObject({board: {name: 'Istanbul'}, seats: [{}, {bot: 'normal'}]});
		lobby.adopt(undefined);
	});
});
