import {beforeEach, describe, expect, test} from 'vitest';
import {NOTHING} from '../../../source/game/engine/index.ts';
import {commandFor} from '../../../source/table/match/commands.ts';
import {hostedGame, settleAtOnce, tap} from '../../support/hosted-screens.tsx';
import {send} from '../../support/rooms.ts';
import {KEYS} from '../../support/screen.tsx';

const {up, down, enter, tab} = KEYS;

beforeEach(settleAtOnce);

describe('the table', () => {
	test('an ssh guest is shown their own way back, which nobody else sees', async () => {
		const {ann, guest, newcomersScreen} = await hostedGame();
		const visit = guest('Cy');
		const {code} = visit.view().rejoin!;
		const cy = await newcomersScreen(visit);
		expect(cy.text).toContain(code);
		expect(await cy.press(enter)).not.toContain(code);
		expect(await cy.press(tab, down, enter)).toContain(`#${code}`);
		expect(await ann.press(tab, enter)).toContain(visit.view().invitation.code);
		expect(ann.output).not.toContain(code);
	});

	test('an offer from a person can be declined and muted, and the table unmutes them', async () => {
		const {bo, visits} = await hostedGame();
		const offer = () =>
			send(
				visits.ann,
				commandFor({kind: 'trade', player: 1, to: 2, give: {...NOTHING, cash: 1}, get: {...NOTHING, deeds: [1]}}),
			);
		visits.ann.view().viewpoint!.state.owner[1] = 2;
		offer();
		await tap(bo, 'Decline, and mute');
		await bo.press(enter);
		expect(offer()).toBe('muted');
		await bo.press(tab, down, down, enter, down, enter);
		expect(offer()).toBeUndefined();
	});

	test('an offer that the table refuses is kept', async () => {
		const {ann, visits, room} = await hostedGame();
		room.match!.state.owner[1] = 1;
		visits.bo.mute(visits.ann.view().you!.id, 'offers');
		await ann.see('❯ Roll');
		expect(await ann.press('t', KEYS.left, down, enter, 'o')).toContain('Bo has muted you');
		expect(await ann.press(KEYS.escape, 't')).toMatch(/\[x\] +Medit/);
	});

	test("a guest's colours and characters change at once", async () => {
		const {bo} = await hostedGame();
		await tap(bo, 'Esc', 'Settings', 'ASCII only');
		expect(await bo.see('ASCII only: on')).toMatch(/^\p{ASCII}+$/u);
		await bo.press(up, enter, enter);
		const before = bo.output.length;
		expect(await bo.press('\u000C')).toContain('Colour: off');
		expect(bo.output.slice(before)).not.toMatch(/[34]8;5/);
	});

	test('leaving asks first, and the host closes the table', async () => {
		const {ann, bo, visits, onClosed} = await hostedGame();
		expect(await bo.press('q')).toContain('Your seat is kept');
		await bo.press(enter);
		expect(await ann.press('q')).toMatch(/Close the table\?[^]*hosting it again/);
		await ann.press(down, enter);
		expect([bo.isOpen, await visits.bo.ended, onClosed.mock.calls.length]).toEqual([true, 'closed', 1]);
	});
});
