import {SMALLEST_SCREEN, type Arrangement} from '../../layout/arrange.ts';
import {bottomOf, centered, type Rect} from '../../layout/geometry.ts';
import type {Area} from '../parts/lines.tsx';

/** Where the editor's parts go, in the room that the game gives its panel and its log. */
export type Regions = {
	readonly title: Area;
	readonly heading: Area;
	readonly form: Rect;
	/** Without room of their own, the commands take the form's when they are called for. */
	readonly commands: Rect | undefined;
	/** A line of status, and then messages. */
	readonly notes: Rect;
};

const COMMANDS_WIDTH = 19;
const FORM_ROWS = 13;
const [LEAST_NOTES, NOTES_IN_PANEL] = [4, 9];
const FEWEST_COMMANDS = 6;

function inHollow(inner: Rect): Regions {
	const side = inner.width > 60 ? COMMANDS_WIDTH + 3 : COMMANDS_WIDTH;
	const [width, gap] = [inner.width - side - 1, Number(inner.height > 20)];
	const height = Math.min(FORM_ROWS + gap, inner.height - 1 - gap - LEAST_NOTES);
	const title = {x: inner.x + width + 1, y: inner.y, width: side};
	const y = inner.y + 1 + gap;
	return {
		title,
		heading: {...inner, width},
		form: {x: inner.x, y, width, height},
		commands: {...title, y, height},
		notes: bottomOf(inner, inner.y + inner.height - y - height),
	};
}

const [CARD_WIDTH, MENU_WIDTH, WIDEST_DECK] = [32, 30, 120];

/** A deck takes the whole window. `list` has its cards or the open one, and `form` a card's fields, a question or the commands. */
export function deckRegions(
	{whole}: Arrangement,
	isCardOpen: boolean,
	hasMenu: boolean,
): Regions & {readonly tabs: Rect; readonly list: Rect; readonly hints: Rect} {
	const page = centered({width: Math.min(whole.width, WIDEST_DECK), height: whole.height}, whole);
	const gap = Number(isCardOpen || page.height > SMALLEST_SCREEN.height);
	const body = {...page, y: page.y + 1 + gap, height: page.height - 2 - gap - LEAST_NOTES};
	const width = isCardOpen ? CARD_WIDTH : page.width - (hasMenu ? MENU_WIDTH + 2 : 0);
	const side = {...body, x: page.x + width + 2, width: page.width - width - 2};
	return {
		title: page,
		tabs: {...page, height: 1},
		list: {...body, width},
		heading: side,
		form: {...side, y: side.y + 1, height: side.height - 1},
		commands: undefined,
		notes: {...page, y: body.y + body.height, height: LEAST_NOTES},
		hints: bottomOf(page, 1),
	};
}

export function regionsOf({innerPanel, panel, log}: Arrangement): Regions {
	if (innerPanel) return inHollow(innerPanel);
	const hasLog = log.height >= LEAST_NOTES;
	const rows = panel.height - 2 - (hasLog ? 0 : NOTES_IN_PANEL);
	const below = rows - FORM_ROWS - 1;
	const hasCommands = below >= FEWEST_COMMANDS;
	const form = {...panel, y: panel.y + 2, height: hasCommands ? FORM_ROWS : rows};
	return {
		title: panel,
		heading: {...panel, y: panel.y + 1},
		form,
		commands: hasCommands ? {...panel, y: form.y + FORM_ROWS + 1, height: below} : undefined,
		notes: hasLog ? log : bottomOf(panel, NOTES_IN_PANEL),
	};
}
