import {expect, test} from 'vitest';
import {printedGame} from '../../source/web/print/document.tsx';
import {classic} from '../support/games.ts';

test("a note of one unit does not carry the money's plural", () => {
	const words = printedGame({...classic, currency: '1,500 hugs'}, 'a4').replaceAll(/<[^>]*>/g, ' ');
	expect(words).toMatch(/ 5 +hugs /);
	expect(words).not.toMatch(/ 1 +hugs /);
});
