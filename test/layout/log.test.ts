import {expect, test} from 'vitest';
import {logLines} from '../../source/layout/log.ts';
import {plainText} from '../../source/layout/style/spans.ts';

test("a log of one row drops a bot's reason sooner than cut its sentence", () => {
	const text = 'Fox built house 1 on Illinois Avenue for $150: that earns the most rent.';
	expect(logLines([[{player: 2, text}]], 52, 1, 1).map(plainText)).toEqual([
		'• Fox built house 1 on Illinois Avenue for $150.',
	]);
});
