import {capitalize} from '../../base/words.ts';
import {YOUR_TURN} from '../../view/game/pages/prompt.ts';
import type {Scene} from '../../view/game/playback.ts';
import type {Choice, Page, Question, View} from '../../view/pages/page.ts';
import {pictureOfPanel} from './panels.ts';
import type {ButtonPicture, DialogPicture} from './picture.ts';

// How a page's choices become a phone's buttons.

/** A prompt leaves these to the tabs and the game menu, so that only its decision is under the thumb. */
const LOOKING = ['owners', 'deeds', 'account', 'properties', 'table', 'quit'];
const BUSINESS = ['estate', 'trade'];

/** The ids of a menu for waiting have a word before them. */
function isOneOf(ids: readonly string[], {id}: Choice): boolean {
	return ids.includes(id.replace(/^wait /, ''));
}

function buttonOf({id, label, detail, cost, about, whyNot, lead, space, player, ...marks}: Choice): ButtonPicture {
	const {isDeliberate, isAdjustable, isTicked, isMinor} = marks;
	const shown = {id, label: capitalize(label), detail: cost ?? detail, about, whyNot, lead, space, player};
	// The answer to a question that asks "Are you sure?" is the second tap already.
	return {...shown, isDeliberate: (isDeliberate && id !== 'yes') || undefined, isAdjustable, isTicked, isMinor};
}

function promptButtons({cursor}: Page, choices: readonly Choice[], {state}: Scene): ButtonPicture[] {
	const isRaising = state.prompt.kind === 'debt' || state.prompt.kind === 'auction';
	const shown = choices.filter(
		choice => choice.whyNot === undefined && !isOneOf(LOOKING, choice) && (isRaising || !isOneOf(BUSINESS, choice)),
	);
	return shown.map(choice => {
		const isMain = choice.id === cursor && !shown.some(({isDeliberate}) => isDeliberate);
		const isMinor = !isMain && (choice.isMinor || choice.label.endsWith('…') || isOneOf(BUSINESS, choice));
		return {...buttonOf(choice), isMain: isMain || undefined, isMinor: isMinor || undefined};
	});
}

/** The choices that are not drawn in the panel, and the shortcuts that nothing else leads to. */
function choicesOf({choices = [], shortcuts = [], cursor = '', panel}: Page): Choice[] {
	const listed = choices.filter(({player, isTicked}) => {
		if (panel?.kind === 'trade') return player === undefined;
		return panel?.kind === 'checklist' ? isTicked === undefined : panel?.kind !== 'estate' && panel?.kind !== 'chart';
	});
	const own = shortcuts.filter(
		({isKeyOnly, id}) => !isKeyOnly && !(panel?.kind === 'name' && panel.seat?.tokens.includes(id)),
	);
	const all = [
		...listed,
		...own.filter(({label}, index) => ![...choices, ...own.slice(0, index)].some(other => other.label === label)),
	];
	if (panel?.kind !== 'estate') return all;
	// Any row of an estate carries out the whole plan.
	const whyNot = panel.rows.some(({isChanged}) => isChanged) ? undefined : 'Nothing chosen yet';
	return [...all, {id: cursor, label: 'Confirm', about: capitalize(panel.outcome), whyNot}];
}

/** An amount keeps the question that it answers in view. A turn's first and last prompts are named by their call. */
function questionIn(pages: readonly Page[], scene: Scene | undefined): Question | undefined {
	const {question, call, panel} = pages[pages.length - 1];
	if (panel?.kind === 'amount') return pages.at(-2)?.question;
	const isCalled = question && call === YOUR_TURN && scene?.state.prompt.kind === 'roll';
	return isCalled ? {...question, title: call, facts: [question.title, ...question.facts]} : question;
}

/** What the last step of a dialog is called by the pages that have one. */
const FINISHING = ['confirm', 'offer', 'join', 'yes'];

export function pictureOfDialog(
	screen: number,
	{step, pages}: View,
	scene: Scene | undefined,
	hasWayBack: boolean,
): DialogPicture {
	const page = pages[pages.length - 1];
	const {id, panel, cursor} = page;
	// The page has the chat beside everything, and a button of its own for going back.
	const choices = choicesOf(page).filter(choice => !isOneOf(['chat', 'back'], choice));
	const isPrompt = pages.length === 1 && !hasWayBack && scene !== undefined;
	const isMain = (choice: Choice): boolean => FINISHING.includes(choice.id) || panel?.kind === 'estate';
	const way = page.choices?.find(choice => choice.id === 'back')?.label ?? 'Back';
	const hasNo = choices.some(choice => choice.id === 'no');
	return {
		screen,
		step,
		page: id,
		isPrompt,
		question: questionIn(pages, scene),
		buttons: isPrompt
			? promptButtons(page, choices, scene)
			: choices.map(choice => ({...buttonOf(choice), isMain: isMain(choice) || undefined})),
		cursor,
		back: (pages.length > 1 || hasWayBack) && !hasNo ? way : undefined,
		panel: pictureOfPanel(page, scene),
	};
}
