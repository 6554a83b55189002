import fs from 'node:fs';
import {expect, test} from 'vitest';
import {placeNames} from '../../source/board/editions/placing.ts';
import {NOWHERE} from '../../source/board/file-place.ts';
import {parseSave} from '../../source/table/save/parse.ts';
import {classic, fortune, istanbul} from '../support/games.ts';
import {loopbackLobby} from '../support/lobby.ts';

test('a save from when Fortune had colours is still known as Fortune', async () => {
	const {board} = parseSave(
		fs.readFileSync('test/fixtures/releases/6f951f2/home/saves/fortune-round-limit.jsonl'),
	).match;
	expect(board.rules).not.toEqual(fortune.rules);
	expect((await loopbackLobby()).asWritten(board).rules).toEqual(fortune.rules);
});

test('a colour that the model lacks is never passed over in silence', () => {
	const names = [{name: 'Elm Row', heading: 'Green', where: NOWHERE}];
	expect([istanbul, classic].map(model => placeNames(model, names).strangeHeadings)).toEqual([['Green'], []]);
});
