import {receivedMortgages} from '../../../match/lift-plan.ts';
import type {Hint} from '../../parts/hints.ts';
import {MOVING, type Controls, type Page} from '../page.ts';
import {auctionPage} from './auction.tsx';
import {commandKeys, leaveSafely, undoChoice} from './game-menu.ts';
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
			{id: 'rematch', label: 'Rematch', run: leaving(() => leave('rematch'))},
			{id: 'newPlayers', label: 'New players', run: leaving(() => leave('newPlayers'))},
			{id: 'start', label: 'Another board', run: leaving(() => leave('start'))},
			{id: 'review', label: 'Review the game', run: () => leave('review')},
			{id: 'replay', label: 'Watch the replay', run: () => leave('replay')},
			...undoChoice(controls, 'undo'),
			{id: 'quit', label: 'Quit', run: leaving(quit)},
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

export function hintsFor({scene, viewpoint, layout}: Controls, keys: Page['keys'] = {}): Hint[] {
	const isAdvised = viewpoint.allowsAdvice && scene.state.prompt.kind !== 'over';
	const hints: Array<Hint | false> = [
		// In a ring's hollow, the keys that cannot be guessed come first.
		!layout.innerPanel && ['↑↓ Enter', 'choose'],
		['←→', 'look'],
		['Esc', 'menu'],
		['w', 'owners'],
		layout.hasTwoViews && ['v', 'view'],
		'1' in keys && ['0-9', 'bid'],
		'm' in keys && ['m', 'estate'],
		't' in keys && ['t', 'trade'],
		scene.board.rules.undo && viewpoint.may('undo') && ['u', 'undo'],
		isAdvised && ['h', 'advice'],
		isAdvised && ['%', 'chances'],
		['l', 'log'],
		['?', 'help'],
		['q', 'quit'],
	];
	return hints.filter(hint => hint !== false);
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
