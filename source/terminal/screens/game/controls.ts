import {BANK} from '../../../game/engine/index.ts';
import type {Scene} from '../../../view/game/playback.ts';
import type {GameView} from '../../../view/game/presenter.ts';
import type {Choice, Intent, Page, Panel, Tip} from '../../../view/pages/page.ts';
import {hasSets} from '../../../view/sentences/spaces.ts';
import {placeOf} from '../../../view/sentences/table.ts';
import {setAt} from '../../../view/sets.ts';
import type {KeyName} from '../../device/keys.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import type {Rect} from '../../layout/geometry.ts';
import {propertyLabel} from '../../layout/holdings.ts';
import {ownerMark} from '../../layout/marks.ts';
import {line, lineWidth, type Line} from '../../layout/style/spans.ts';
import {BACK, CHOOSE, CONFIRM, writeKeys, type Hint} from '../parts/hints.tsx';
import {MARK_WIDTH, type MenuContents} from '../parts/menu.tsx';
import {menuOf} from '../parts/page.ts';

// How a page's choices become menu entries, keys and hints.

/** What the component that draws a page's panel is given. */
export type PanelProps<Shown = Panel> = {
	readonly page: Page;
	readonly panel: Shown;
	readonly scene: Scene;
	readonly within: Rect;
	readonly take: (intent: Intent) => void;
};

export function tickBox({isTicked}: Choice): Line {
	return isTicked === undefined ? [] : [{text: isTicked ? '[x] ' : '[ ] ', bold: isTicked, dim: !isTicked}];
}

/** A choice's key stands at the right, unless something else does. A deed has its colour, its buildings and any owner. */
export function gameMenu(
	page: Pick<Page, 'choices' | 'cursor'>,
	scene: Scene,
	width: number,
	take: PanelProps['take'],
): MenuContents {
	return menuOf(page, take, choice => {
		const {label, space, player, key, detail = key?.trim()} = choice;
		if (space === undefined || label !== placeOf(scene, space)) return {detail};
		// Among deeds with their colours, any other space is set in as far.
		const indent = hasSets(scene.board) && !setAt(scene.board, space) ? line('  ') : [];
		const box = [...line(choice.lead ? `${choice.lead.padStart(2)} ` : ''), ...tickBox(choice), ...indent];
		const mark = player === undefined || player === BANK ? [] : [{text: ' '}, ownerMark(scene, player)];
		const room =
			width -
			MARK_WIDTH -
			lineWidth(box) -
			(detail?.length ?? 0) -
			(player === undefined ? 1 : Math.max(4, lineWidth(mark) + 2));
		return {detail, label: [...box, ...propertyLabel(scene, space, room), ...mark]};
	});
}

/** A shortcut answers even when it cannot be used, to say why not. */
function choiceWithKey({choices = [], shortcuts = []}: Page, key: KeyName): Choice | undefined {
	return [...choices.filter(({whyNot}) => whyNot === undefined), ...shortcuts].find(choice => choice.key === key);
}

export function intentFor(page: Page, name: KeyName): Intent | undefined {
	const keyed = choiceWithKey(page, name);
	if (keyed) return {kind: 'choose', id: keyed.id};
	const typing = /^[1-9]$/.test(name) && choiceWithKey(page, '1-9');
	if (typing) return {kind: 'set', id: typing.id, value: name};
	const pointed = page.choices?.find(({id}) => id === page.cursor);
	const isStep = pointed?.isAdjustable && (name === 'left' || name === 'right');
	return isStep ? {kind: 'set', id: pointed.id, value: name === 'left' ? -1 : 1} : undefined;
}

/** The keys that work at a prompt. A narrow line keeps those that help most, and a rated game suggests no aid. */
function promptHints(page: Page, {scene, isRated}: GameView, layout: Arrangement): Hint[] {
	const {state, ownPlayers, absences} = scene;
	const {kind, player} = state.prompt;
	const offered = (key: KeyName, meaning: string): Hint | false => {
		const choice = choiceWithKey(page, key);
		return choice !== undefined && choice.whyNot === undefined && [key, meaning];
	};

	const [chances, undo, estate] = [
		kind !== 'over' && !isRated && offered('%', 'chances'),
		!isRated && offered('u', 'undo'),
		offered('m', 'estate'),
	];
	const view = offered('v', layout.ring ? 'grid' : 'ring');
	const bestFirst: Array<Hint | false> = [
		offered('a', 'offer'),
		kind !== 'over' && !isRated && ownPlayers.includes(player) && offered('h', 'advice'),
		offered('1-9', 'bid') && ['0-9', 'bid'],
		kind === 'debt' && estate,
		...(kind === 'roll' ? [chances, undo] : [undo, chances]),
		// A board that opens folded must say that it has a ring.
		layout.usualView === 'grid' && view,
		['←→', 'look'],
		kind !== 'debt' && estate,
		offered('t', 'trade'),
		offered('d', 'business'),
		['l', 'log'],
		['w', 'owners'],
		layout.usualView === 'ring' && view,
	];
	const ranked = bestFirst.filter(hint => hint !== false).map(([key, meaning], rank): Hint => [key, meaning, rank]);
	// A ring's hollow has room for about five hints, and the game menu has Quit.
	const isNarrow = layout.innerPanel !== undefined;
	// A guest who chooses by tapping needs Enter only to confirm.
	return [
		isNarrow ? ['Enter', absences ? 'confirm' : 'choose'] : ['↑↓ Enter', 'choose'],
		...ranked,
		['Esc', 'menu'],
		['?', 'help'],
		isNarrow ? ['q', 'quit', ranked.length] : ['q', 'quit'],
	];
}

const SCROLL: Hint = ['↑↓', 'scroll'];
const AMOUNT_HINTS: Hint[] = [['0-9', 'type'], ['↑↓', 'more or less'], CONFIRM];

/** The keys that a kind of panel has in a terminal, around the page's own tips. */
const PANEL_HINTS: Partial<Record<Panel['kind'], (tips: Hint[]) => Hint[]>> = {
	trade: tips => [['←→', 'side'], ['Enter', 'tick'], ['0-9', 'cash'], ...tips],
	log: () => [SCROLL, ['PgUp PgDn', 'page'], ['Home End', 'either end']],
	recap: tips => tips,
};

function pageHints({choices, panel, tips}: Page): Hint[] {
	const named = tips?.map(([meaning, ...keys]: Tip): Hint => [writeKeys(keys), meaning]);
	const own = named ?? (choices ? [CONFIRM] : []);
	if (panel?.kind === 'amount' || (panel?.kind === 'trade' && panel.amount)) return AMOUNT_HINTS;
	const all = (panel && PANEL_HINTS[panel.kind]?.(own)) ?? (choices ? own : [...own, SCROLL]);
	return choices && (choices.length > 1 || panel) ? [CHOOSE, ...all] : all;
}

export function hintsFor(view: GameView, layout: Arrangement): Hint[] {
	const {pages} = view;
	const page = pages[pages.length - 1];
	if (pages.length > 1) return [...pageHints(page), BACK];
	const usual = page.tips ? pageHints(page) : promptHints(page, view, layout);
	const chat = page.shortcuts?.find(({id}) => id === 'chat')?.key;
	if (chat === undefined) return usual;
	// Someone who can only tap needs an Enter to tap, and the menu and the chat must not give way.
	const needsEnter =
		page.choices?.some(({isDeliberate}) => isDeliberate) && !usual.some(([keys]) => keys.includes('Enter'));
	return [
		...(needsEnter ? [CONFIRM] : []),
		['Esc', 'menu'],
		[chat, 'chat'],
		...usual.filter(([keys]) => keys !== 'Esc'),
	];
}
