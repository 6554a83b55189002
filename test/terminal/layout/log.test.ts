import {expect, test} from 'vitest';
import {questionIn} from '../../../source/lines/questions.ts';
import {Viewpoint} from '../../../source/table/match/viewpoint.ts';
import {newsLines} from '../../../source/terminal/layout/drama.ts';
import {endOfLog} from '../../../source/terminal/layout/log.ts';
import {lookFor} from '../../../source/terminal/layout/style/look.ts';
import {plainText} from '../../../source/terminal/layout/style/spans.ts';
import {narrate} from '../../../source/view/sentences/events.ts';
import {momentsIn} from '../../../source/view/sentences/moments.ts';
import {classic, matchOn, run, stacked} from '../../support/games.ts';

const withBaltic = (name: string) => ({...classic, spaces: classic.spaces.with(3, {...classic.spaces[3], name})});

test.each(['Baltic Avenue', 'Level 2: The Library'])(
	"a log of one row drops a bot's reason, and keeps all of %s",
	name => {
		const match = run(matchOn(withBaltic(name), {dice: [1, 2]}), 'roll,buy');
		const sentences = narrate(match, {...match.steps[2], thought: {player: 1, kind: 'canPay'}});
		expect(sentences[0].text).toBe(`Ann bought ${name} for $60: the cash was there.`);
		expect(endOfLog([sentences], 46, 1, 1).lines.map(plainText)).toEqual([`• Ann bought ${name} for $60.`]);
	},
);

test("a log of one row drops a card's text", () => {
	const match = run(matchOn(stacked(classic, /judge|lawyer/), {dice: [3, 4]}), 'roll');
	expect(endOfLog([narrate(match, match.steps[1])], 40, 1, 1).lines.map(plainText)).toEqual([
		'• Ann drew a Chance card.',
	]);
});

test('the news never gives a part of a trade as the whole', () => {
	const match = run(matchOn(classic, {owner: {3: 1, 6: 1, 39: 1}}), 'trade 2 give 3 6 39 get $5,accept');
	const [row] = newsLines(match, momentsIn(match, 2), {width: 52, height: 1}, lookFor(256));
	expect(plainText(row).trim()).toBe('★ Ann trades with Bo');
});

test('an arrow in a name is read out as it is', () => {
	const match = run(matchOn(withBaltic('North → South'), {dice: [1, 2]}), 'roll');
	expect(questionIn(Viewpoint.ofKeyboard(match))).toContain('Buy North → South?');
});
