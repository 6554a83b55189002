import fs from 'node:fs';
import path from 'node:path';
import {describe, expect, test, vi} from 'vitest';
import {toDocument} from '../../source/board/document.ts';
import * as output from '../../source/commands/output.ts';
import {convert} from '../../source/commands/tools/authoring.ts';
import type {State} from '../../source/game/engine/index.ts';
import {SAVE_FORMAT, storeChanges} from '../../source/table/save/format.ts';
import {listSaves} from '../../source/table/save/listing.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {readSettings} from '../../source/table/save/settings.ts';
import {homeFile, openEditor} from '../support/editor.ts';
import {startHost} from '../support/hosts.ts';
import {jsonLinesHere} from '../support/in-process.ts';
import {loopbackLobby} from '../support/lobby.ts';
import {openApp, openGame} from '../support/screen.tsx';
import {jsonGuest} from '../support/ssh.ts';
import {filesOf, install, jsonAt, RELEASES} from './releases.ts';

const lastOf = (lines, field: string) => lines.findLast(line => field in line)?.[field];

describe.each(RELEASES)('the files of $commit', ({folder, home}) => {
	test.each(filesOf(home, 'saves'))('%s is listed, loads whole and is drawn', async name => {
		const content = fs.readFileSync(path.join(home, 'saves', name));
		const [header, ...lines] = jsonAt(path.join(home, 'saves', name));
		const {match, damage} = parseSave(content);
		expect(damage).toBeUndefined();
		expect(toDocument(match.board)).toMatchObject(header.board);
		expect(match.seats).toMatchObject(lastOf([header, ...lines], 'seats'));
		expect(match.hosting ?? {}).toMatchObject(lastOf([header, ...lines], 'hosting') ?? {});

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

	test.each([
		['classic-in-auction', 'auction', 'pass', 'withdrew'],
		['classic-in-trade', 'trade', 'accept', 'traded'],
		['seattle-undone', 'buy', 'redo', 'bought'],
	])('%s goes on, and keeps its steps', async (name, prompt, command, event) => {
		const file = path.join(install(home, homeFile()), 'saves', `${name}.jsonl`);
		const {steps} = parseSave(fs.readFileSync(file)).match;
		const [first, second] = await jsonLinesHere(`resume ${file}`, [command]);
		expect(first.prompt.kind).toBe(prompt);
		expect(second.events.map(({kind}) => kind)).toContain(event);
		const {match, format} = parseSave(fs.readFileSync(file));
		expect([format, match.steps.slice(0, steps.length)]).toEqual([SAVE_FORMAT, steps]);
		expect(match.steps[match.cursor].events.map(({kind}) => kind)).toContain(event);
	});

	test.each(filesOf(home, 'saves').filter(name => name.startsWith('hosted-')))(
		'%s is hosted again, with its link, codes and seats',
		async name => {
			const file = path.join(install(home, homeFile()), 'saves', name);
			const lines = jsonAt(file);
			const {code, url, guests} = lastOf(lines, 'hosting');
			const host = await startHost(`${file} --port 0`);
			expect(host).toMatchObject({code, url: `${url ?? `http://127.0.0.1:${host.port}/`}#${code}`});
			expect(guests).not.toEqual([]);
			for (const guest of guests) {
				const {first} = await jsonGuest({port: host.port, code: guest.code});
				expect(first).toMatchObject({you: guest.seat, round: lastOf(lines, 'round'), players: lastOf(lines, 'seats')});
				expect(first.prompt.kind === 'over').toBe(lastOf(lines, 'over'));
			}
		},
	);

	test.each(jsonAt(path.join(folder, 'boards.jsonl')))('$file is the board that it was', async ({file, board}) => {
		vi.spyOn(output, 'printNotes').mockReturnValue();
		const print = vi.spyOn(output, 'print').mockReturnValue();
		await convert({operand: path.join(home, file), flags: {json: true}});
		expect(JSON.parse(print.mock.lastCall![0])).toMatchObject(board);
	});

	test.each(filesOf(home, 'drafts'))('the draft %s comes back in the editor', async name => {
		const [{origin, board, claim}] = jsonAt(path.join(install(home, homeFile()), 'drafts', name));
		const lobby = await loopbackLobby();
		expect((await openEditor(origin, {lobby})).text).toContain(board.name);
		const draft = await lobby.workbench.open(origin);
		expect(toDocument(draft.board)).toMatchObject(board);
		expect(draft.file).toBe(claim.file);
	});

	test('the settings are read, kept when another is changed, and played from the start screen', async () => {
		const file = path.join(install(home, homeFile()), 'settings.json');
		const [stored] = jsonAt(file);
		const {format: _format, houseRules, edition, ...settings} = stored;
		const rules = houseRules?.rules ?? {};
		expect(readSettings(file)).toMatchObject({...settings, rules, like: edition?.like});

		const lobby = await loopbackLobby();
		lobby.remember({speed: 'instant'});
		expect(jsonAt(file)).toEqual([{...stored, speed: 'instant'}]);

		const screen = await openApp({lobby});
		await screen.press('p');
		await screen.see("Işıl's turn");
		const {board, seats} = lobby.current()!.viewpoint;
		expect(board.name.toLowerCase()).toBe(path.parse(stored.board).name);
		expect({rules: board.rules, seats}).toMatchObject({rules, seats: [stored.seats[0], {bot: 'normal'}]});
		lobby.adopt(undefined);
	});
});
