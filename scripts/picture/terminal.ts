// Films a seeded game through the built command, for the top of the readme.
import fs from 'node:fs';
import {BUILT_IN} from '../../source/board/built-in.ts';
import {loadExpert} from '../../source/bots/levels.ts';
import {withCharacters} from '../../source/table/lobby/start-seats.ts';
import {moveBot} from '../../source/table/match/bot-moves.ts';
import {Match} from '../../source/table/match/match.ts';
import {saveFileOf} from '../bench/samples.ts';
import {KEYS} from '../lib/emulator.ts';
import {Session} from '../lib/pty.ts';
import {animate, photograph, type Still} from '../lib/svg.ts';

const COLUMNS = 80;
const [SEED, FIRST_ROUND, ROUNDS] = [12, 19, 1];
const PROMPT_SECONDS = 2;
const SEATS = withCharacters([
	{name: 'Ann', bot: 'normal'},
	...(['7', '2', '4'] as const).map(bot => ({name: '', bot})),
]);

const board = BUILT_IN.get('classic');
if (!board) throw new Error('There is no Classic');
await loadExpert();
const match = Match.begin({board, seats: SEATS, seed: {number: SEED, dice: []}});
while (match.state.round < FIRST_ROUND) moveBot(match);
if (match.state.out[1] !== 0) throw new Error('Ann is out by then. Choose another seed.');
match.changeSeat(1, {bot: undefined});

const session = new Session(['resume', saveFileOf(match)], {columns: COLUMNS, rows: 24});
const isAsked = (text: string): boolean => text.includes('❯') && !text.includes('Skip to');
const stills: Still[] = [];
let text = await session.see(isAsked);
while (!text.includes(`Round ${FIRST_ROUND + ROUNDS}`) && !text.includes('Raise cash')) {
	const [rows, began, wasAsked, before] = [photograph(session.terminal), performance.now(), isAsked(text), text];
	// Down and up again first: two Enters in a row could be taken for one that is held.
	if (wasAsked) session.type(KEYS.down, KEYS.up, KEYS.enter);
	text = await session.see(now => now.replaceAll('❯', ' ') !== before.replaceAll('❯', ' '));
	stills.push({rows, seconds: wasAsked ? PROMPT_SECONDS : (performance.now() - began) / 1000});
}

await session.stop();
fs.writeFileSync('docs/game.svg', animate(stills, COLUMNS));
