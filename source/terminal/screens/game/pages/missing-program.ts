import {BOT_LEVELS} from '../../../../bots/bot.ts';
import {playersLackingPrograms} from '../../../../table/match/seat.ts';
import {programFlag} from '../../../../view/sentences/table.ts';
import {CHOOSE} from '../../parts/hints.ts';
import type {Controls, Page} from '../page.ts';
import {leaveSafely} from './game-menu.ts';

/** Offers a built-in bot for the first seat whose program was not given, if there is one. */
export function missingProgramPage(controls: Controls): Page | undefined {
	const {scene, viewpoint, send, quit} = controls;
	const player = playersLackingPrograms(scene, scene.programs).at(0);
	if (player === undefined || !viewpoint.may('seat')) return undefined;
	const {program = ''} = scene.seats[player - 1];
	return {
		question: {
			title: `The program ${program} is missing`,
			facts: [`Resume with ${programFlag(program)}, or seat a bot:`],
		},
		choices: [
			...BOT_LEVELS.map(bot => ({
				id: `seat ${bot}`,
				label: `The ${bot} bot`,
				run: () => send({kind: 'seat', player, bot}),
			})),
			{id: 'quit', label: controls.quitLabel, run: () => leaveSafely(controls, quit)},
		],
		usual: 'seat normal',
		hints: [CHOOSE, ['q', 'quit']],
	};
}
