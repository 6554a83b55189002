import {createContext} from 'react';
import {newsLines} from '../../layout/drama.ts';
import type {Rect, Size} from '../../layout/geometry.ts';
import {logLines} from '../../layout/log.ts';
import type {Look} from '../../layout/style/look.ts';
import {BLANK, paragraph, spread, type Line, type Style} from '../../layout/style/spans.ts';
import {narrateOnScreen} from '../../text/bots/voices.ts';
import {narrate, narrateOpening, type Sentence} from '../../text/game/events.ts';
import type {Scene} from './playback.ts';

/** A remark that stands under the log. */
export type Notice = {readonly text: string; readonly style: Style};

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
	const wanted = notice ? Math.min(MOST_NOTICE_ROWS, paragraph(notice.text, at.width).length) : 0;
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
	const news = newsLines(
		scene,
		scene.news.filter(({word}) => word !== 'WIN!'),
		{width, height: room > 1 ? Math.floor(room * 0.75) : 0},
		look,
	);
	const rows = room - news.length;
	return [
		...news,
		...(rows > 0 ? logLines(sentencesOf(scene), width, rows, freshSteps(scene)) : []),
		...after,
		...said,
	];
}
