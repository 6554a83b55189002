import path from 'node:path';
import {expect, test} from 'vitest';
import {CLI, temporaryFolder} from '../../scripts/lib/pty.ts';
import {fieldsIn, OUTPUTS} from '../../scripts/release/fields.ts';
import {install, jsonAt, RELEASES} from './releases.ts';

const recorded = RELEASES.map(release => ({...release, fields: jsonAt(path.join(release.folder, 'fields.json'))[0]}));

test.each([...new Set(recorded.flatMap(({fields}) => Object.keys(fields)))])(
	'the JSON of %s has every field that a release gave, with the same type',
	async output => {
		const home = temporaryFolder();
		for (const release of RELEASES) install(release.home, home);
		const today = fieldsIn(await OUTPUTS[output]({cli: CLI, home}));
		for (const {commit, fields} of recorded) {
			const lost = fields[output]?.filter(field => !today.includes(field)) ?? [];
			expect({commit, lost}).toEqual({commit, lost: []});
		}
	},
);

test('a field is known by its place, its type and the kind of its event', () => {
	expect(fieldsIn([{round: 1, offer: null, events: [{kind: 'rolled', dice: [1, 2]}]}, {round: '2'}])).toEqual([
		'events: list',
		'events[](rolled).dice: list',
		'events[](rolled).dice[]: number',
		'events[](rolled).kind: string',
		'round: number',
		'round: string',
	]);
});
