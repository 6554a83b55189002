import {createContext} from 'react';
import {narrateOnScreen} from '../../../view/sentences/bots/voices.ts';
import {narrate, narrateOpening, type Sentence} from '../../../view/sentences/events.ts';
import {newsLines} from '../../layout/drama.ts';
import type {Rect, Size} from '../../layout/geometry.ts';
import {endOfLog} from '../../layout/log.ts';
import type {Look} from '../../layout/style/look.ts';
import {BLANK, paragraph, spread, type Line, type Style} from '../../layout/style/spans.ts';
import type {Scene} from './playback.ts';

/** A remark that stands under the log. One that `isWhole` may cover as much of the game as it needs. */
export type Notice = {readonly text: string; readonly style: Style; readonly isWhole?: boolean};

/** Lines that follow the log, such as a table's chat. They take no more than the room that they are given. */
export type Postscript = (scene: Scene, room: Size) => readonly Line[];

/** A context, so that a change of it draws the log again and nothing else. */
export const PostscriptContext = createContext<Postscript>(() => []);

const MOST_POSTSCRIPT_ROWS = 5;

/** Each step's sentences, with the newest first. */
export function* sentencesOf(scene: Scene): Generator<Sentence[]> {
	let index = scene.cursor;
	for (const step of scene.history())
		yield index === 0 ? narrateOpening(scene, step) : narrateOnScreen(scene, step, index--);
}

/** The panel says who has won and why, so the log beside it need not. */
function* sentencesBeforeEnding(scene: Scene): Generator<Sentence[]> {
	for (const sentences of sentencesOf(scene)) yield sentences.filter(({kind}) => kind !== 'ended');
}

/** How many of the newest steps belong to the latest turn, and are worth reading again. */
function freshSteps(scene: Scene): number {
	let steps = 0;
	for (const step of scene.history()) {
		if (narrate(scene, step).length > 0) steps++;
		if (step.events.some(event => event.kind === 'rolled')) break;
	}

	return steps;
}

/** Enough for advice beside a card. A longer notice would hide too much of the game. */
const MOST_NOTICE_ROWS = 6;

/** The log's place, grown upwards over its neighbours if a notice would otherwise be cut short. */
export function roomForNotice(at: Rect, notice: Notice | undefined): Rect {
	const most = notice?.isWhole ? at.y + at.height : MOST_NOTICE_ROWS;
	const wanted = notice ? Math.min(most, paragraph(notice.text, at.width).length) : 0;
	const height = Math.max(at.height, wanted);
	return {...at, y: at.y + at.height - height, height};
}

/** The news, the end of the log, its postscript and any notice. The log keeps a row, unless there is only one. */
export function logWithNews(
	scene: Scene,
	{width, height}: Size,
	notice: Notice | undefined,
	look: Look,
	postscript: Postscript,
): Line[] {
	const said = notice
		? paragraph(notice.text, width, notice.style)
				.slice(0, height)
				.map(row => spread(row, BLANK, width))
		: [];
	const after = postscript(scene, {
		width,
		height: Math.min(MOST_POSTSCRIPT_ROWS, Math.floor((height - said.length) / 2)),
	});
	const room = height - said.length - after.length;
	const logIn = (rows: number): ReturnType<typeof endOfLog> =>
		endOfLog(rows > 0 ? sentencesBeforeEnding(scene) : [], width, rows, freshSteps(scene));
	const newsRoom = {width, height: room > 1 ? Math.floor(room * 0.75) : 0};
	const moments = scene.news.filter(({word}) => word !== 'WIN!');
	// The log tells of a bankruptcy in the very same words, so while it does, that is not news as well.
	const log = logIn(room - Math.min(moments.length, newsRoom.height));
	const out = log.told.filter(({kind}) => kind === 'out').map(({player}) => player);
	const fresh = moments.filter(({word, player}) => word !== 'BUST' || !out.includes(player));
	const news = newsLines(scene, fresh, newsRoom, look);
	return [...news, ...(fresh.length === moments.length ? log : logIn(room - news.length)).lines, ...after, ...said];
}
