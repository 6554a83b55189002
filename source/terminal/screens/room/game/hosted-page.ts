import type {Prompt} from '../../../../game/engine/index.ts';
import {arePeopleOut} from '../../../../table/match/record.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import {keysOf, MOVING, type Choice, type Controls, type Page} from '../../game/page.ts';
import {commandKeys, leaveSafely} from '../../game/pages/game-menu.ts';
import {missingProgramPage} from '../../game/pages/missing-program.ts';
import {hintsFor, promptPage} from '../../game/pages/prompt.ts';
import type {Hint} from '../../parts/hints.ts';
import {CHAT_HINT} from '../chat-field.tsx';
import {consent, isAwaited, mutingChoice, proposalPage} from './agreeing.ts';
import {dueChoices} from './draft-pages.ts';
import {forbiddenKeys, roomChoices} from './room-commands.ts';
import type {Sitting} from './sitting.ts';
import {waitingPage} from './waiting-page.ts';

export const END_CALL = 'The game is over';
const STAND_IN_CALL = 'A bot plays for you';

function callFor({kind}: Prompt): string {
	return kind === 'trade' ? 'An offer for you' : kind === 'auction' ? 'Your bid' : 'Your turn';
}

/** The usual page of a prompt, with any drafts that are due under its first entry. */
function askedPage(controls: Controls, sitting: Sitting): Page {
	const {prompt} = controls.scene.state;
	const call = callFor(prompt);
	const page = promptPage(controls);
	if (page.isMoving) return {...page, call};
	const due = dueChoices(controls, sitting.drafts);
	const offerer = prompt.kind === 'trade' ? controls.scene.seats[prompt.trade.from - 1] : undefined;
	const decline = (): void => void controls.act({kind: 'pass', player: controls.scene.state.prompt.player});
	const muting = offerer && isPerson(offerer) ? mutingChoice(controls, sitting, offerer.name, 'Decline', decline) : [];
	const choices = page.choices?.toSpliced(-1, 0, ...muting).toSpliced(1, 0, ...due);
	return {...page, call, choices, keys: {...page.keys, ...keysOf(due)}};
}

/** The usual end, but that the table stays together. */
function endPage(controls: Controls, sitting: Sitting): Page {
	const {reopen, visit} = sitting;
	const page = promptPage(controls);
	if (page.isMoving) return page;
	const isPlayer = reopen !== undefined || controls.scene.you !== undefined;
	const rematch = {
		id: 'rematch',
		label: 'Rematch',
		run: () => leaveSafely(controls, () => consent(controls, sitting, 'rematch')),
	};
	const changes: Record<string, Choice[]> = {
		rematch: isPlayer ? [{...rematch, detail: visit.view().proposal?.motion === 'rematch' ? 'asked' : undefined}] : [],
		newPlayers: reopen
			? [{id: 'reopen', label: 'Waiting room', isDeliberate: true, run: () => leaveSafely(controls, reopen)}]
			: [],
		start: [],
	};
	const choices = page.choices?.flatMap(choice => changes[choice.id] ?? choice);
	return {...page, call: END_CALL, choices: choices?.toSpliced(-1, 0, ...roomChoices(sitting))};
}

function pageFor(controls: Controls, sitting: Sitting): Omit<Page, 'hints'> & Partial<Page> {
	const {scene, viewpoint} = controls;
	const {prompt} = scene.state;
	const view = sitting.visit.view();
	const {proposal, you} = view;
	if (you?.hasStandIn && prompt.kind !== 'over')
		return {
			call: STAND_IN_CALL,
			question: {title: STAND_IN_CALL, facts: ['Any key or tap takes your seat back.']},
			choices: [],
		};
	if (proposal && isAwaited(view)) return proposalPage(controls, sitting, proposal);
	if (prompt.kind === 'over') return endPage(controls, sitting);
	if (scene.ownPlayers.includes(prompt.player)) return askedPage(controls, sitting);
	// With only bots left, the host may hurry them as at one keyboard.
	return arePeopleOut(scene) && viewpoint.may('pace') ? promptPage(controls) : waitingPage(controls, sitting);
}

/** The page at the bottom of a hosted game's stack. */
export function hostedPage(controls: Controls, sitting: Sitting): Page {
	const missing = missingProgramPage(controls);
	if (missing) return missing;
	const page = pageFor(controls, sitting);
	if (page.isMoving) return {...MOVING, ...page};
	const usual = page.hints ?? hintsFor(controls, page.keys);
	const isShown = (key: string): boolean => usual.some(([keys]) => keys.includes(key));
	// Someone who can only tap needs an Enter to tap.
	const confirming: Hint[] =
		page.choices?.some(({isDeliberate}) => isDeliberate) && !isShown('Enter') ? [['Enter', 'confirm']] : [];
	const first = usual.findIndex(([keys]) => keys === 'Esc');
	return {
		...page,
		keys: {...forbiddenKeys(controls, sitting), ...commandKeys(controls), ...page.keys},
		hints: [...confirming, usual[first], CHAT_HINT, ...usual.toSpliced(first, 1)],
	};
}
