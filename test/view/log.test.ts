import {expect, test} from 'vitest';
import {readerOf} from '../support/game-pages.ts';
import {classic, matchOn, run} from '../support/games.ts';

test('a run of building is one sentence, which ends where anything else happens', async () => {
	const match = matchOn(classic, {owner: {1: 1, 3: 1, 5: 1, 37: 1, 39: 1}});
	run(match, 'build 1,build 3,build 37,mortgage 5,build 1');
	const {scene} = (await readerOf(match)).view;
	expect(scene.log.slice(0, 3).map(([{text}]) => text)).toEqual([
		'Ann built house 2 on Mediterranean Avenue for $50.',
		expect.stringContaining('mortgaged'),
		'Ann built 3 houses on the brown and dark blue sets for $300.',
	]);
});
