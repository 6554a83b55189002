import {receivedMortgages} from '../../../../table/match/plans.ts';
import {refuseUndo} from '../../../../table/match/record.ts';
import type {Hint} from '../../parts/hints.ts';
import {MOVING, type Controls, type Page} from '../page.ts';
import {auctionPage} from './auction.tsx';
import {commandKeys, leaveSafely} from './game-menu.ts';
import {missingProgramPage} from './missing-program.ts';
import {recapPage} from './recap.tsx';
import {receivedMortgagesPage} from './received-mortgages.tsx';
import {offerPage} from './trading.tsx';
import {freeHousePage, turnPage} from './turn.ts';
import {playingOutPage, watchingPage} from './watching.ts';

function endPage(controls: Controls): Omit<Page, 'hints'> {
	const {show, leave, quit} = controls;
	const leaving = (go: () => void) => (): void => leaveSafely(controls, go);
	return {
		choices: [
			{id: 'recap', label: 'Recap', run: () => show(recapPage)},
			{id: 'review', label: 'Review the game', run: () => leave('review')},
			{id: 'replay', label: 'Watch the replay', run: () => leave('replay')},
			{id: 'rematch', label: 'Rematch', run: leaving(() => leave('rematch'))},
			{id: 'newPlayers', label: 'New players or board', run: leaving(() => leave('newPlayers'))},
			{id: 'quit', label: controls.quitLabel, run: leaving(quit)},
		],
	};
}

function pageForPrompt(controls: Controls): Omit<Page, 'hints'> {
	const {prompt} = controls.scene.state;
	switch (prompt.kind) {
		case 'over':
			return endPage(controls);
		case 'auction':
			return auctionPage(controls, prompt);
		case 'trade':
			return offerPage(controls, prompt.trade);
		case 'freeHouse':
			return freeHousePage(controls);
		case 'lift':
			return receivedMortgages(controls.scene).length > 1 ? receivedMortgagesPage(controls) : turnPage(controls);
		default:
			return turnPage(controls);
	}
}

/** The keys that work at a prompt. A narrow line keeps those that help most with this one. */
export function hintsFor({scene, viewpoint, layout, extension}: Controls, keys: Page['keys'] = {}): Hint[] {
	const {kind, player} = scene.state.prompt;
	const isAdvised = viewpoint.allowsAdvice && kind !== 'over';
	const chances: Hint | false = isAdvised && ['%', 'chances'];
	const undo: Hint | false = viewpoint.may('undo') && !refuseUndo(scene, 'undo') && ['u', 'undo'];
	const estate: Hint | false = 'm' in keys && ['m', 'estate'];
	const bestFirst: Array<Hint | false> = [
		isAdvised && scene.ownPlayers.includes(player) && ['h', 'advice'],
		'1' in keys && ['0-9', 'bid'],
		kind === 'debt' && estate,
		...(kind === 'roll' ? [chances, undo] : [undo, chances]),
		['←→', 'look'],
		kind !== 'debt' && estate,
		't' in keys && ['t', 'trade'],
		['l', 'log'],
		['w', 'owners'],
		layout.hasTwoViews && ['v', 'view'],
	];
	const ranked = bestFirst.filter(hint => hint !== false).map(([key, meaning], rank): Hint => [key, meaning, rank]);
	// A ring's hollow has room for about five hints, and the game menu has Quit.
	const isNarrow = layout.innerPanel !== undefined;
	// A guest who chooses by tapping needs Enter only to confirm.
	return [
		isNarrow ? ['Enter', extension ? 'confirm' : 'choose'] : ['↑↓ Enter', 'choose'],
		...ranked,
		['Esc', 'menu'],
		['?', 'help'],
		isNarrow ? ['q', 'quit', ranked.length] : ['q', 'quit'],
	];
}

/** The page at the bottom of the stack, which answers the engine's prompt. */
export function promptPage(controls: Controls): Page {
	const {scene} = controls;
	const missing = missingProgramPage(controls);
	if (missing) return missing;
	if (scene.isPlayingOut) return playingOutPage(controls);
	const isWatching = scene.state.prompt.kind !== 'over' && !scene.ownPlayers.includes(scene.state.prompt.player);
	if (scene.isMoving && !isWatching) return MOVING;
	const page = isWatching ? watchingPage(controls) : pageForPrompt(controls);
	return {hints: hintsFor(controls, page.keys), ...page, keys: {...commandKeys(controls), ...page.keys}};
}
