// Films a seeded game through the built command, for the top of the readme.
import fs from 'node:fs';
import {KEYS} from './lib/emulator.ts';
import {Session} from './lib/pty.ts';
import {animate, photograph, type Still} from './lib/svg.ts';

const COLUMNS = 106;
const [UNFILMED_KEYS, FILMED_KEYS] = [14, 8];
const [PROMPT_SECONDS, MOVING_SECONDS] = [1.4, 0.13];

const session = new Session('--board istanbul --players Cap,Car --seed 12'.split(' '), {columns: COLUMNS, rows: 31});
const stills: Still[] = [];
let text = await session.see('❯');

for (let key = -UNFILMED_KEYS; key < FILMED_KEYS; key++) {
	// Down and up again first: two Enters in a row could be taken for one that is held.
	session.type(KEYS.down, KEYS.up, KEYS.enter);
	const before = text.replaceAll('❯', ' ');
	text = await session.see(now => {
		if (now.replaceAll('❯', ' ') === before || !/Any key|Esc menu/.test(now)) return false;
		const isWaiting = now.includes('❯');
		if (key >= 0 && (isWaiting || stills.length > 0)) {
			stills.push({rows: photograph(session.terminal), seconds: isWaiting ? PROMPT_SECONDS : MOVING_SECONDS});
		}

		return isWaiting;
	});
}

await session.stop();
fs.writeFileSync('docs/game.svg', animate(stills, COLUMNS));
