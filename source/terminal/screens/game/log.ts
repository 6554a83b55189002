import {createContext} from 'react';
import type {Scene} from '../../../view/game/playback.ts';
import type {Notice} from '../../../view/game/presenter.ts';
import {newsLines} from '../../layout/drama.ts';
import type {Rect, Size} from '../../layout/geometry.ts';
import {endOfLog} from '../../layout/log.ts';
import type {Look} from '../../layout/style/look.ts';
import {ACCENT, WARNING} from '../../layout/style/palette.ts';
import {BLANK, paragraph, spread, type Line} from '../../layout/style/spans.ts';

/** Lines that follow the log, such as a table's chat. They take no more than the room that they are given. */
export type Postscript = (scene: Scene, room: Size) => readonly Line[];

/** A context, so that a change of it draws the log again and nothing else. */
export const PostscriptContext = createContext<Postscript>(() => []);

const MOST_POSTSCRIPT_ROWS = 5;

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
		? paragraph(notice.text, width, notice.isWarning ? WARNING : ACCENT)
				.slice(0, height)
				.map(row => spread(row, BLANK, width))
		: [];
	const after = postscript(scene, {
		width,
		height: Math.min(MOST_POSTSCRIPT_ROWS, Math.floor((height - said.length) / 2)),
	});
	const room = height - said.length - after.length;
	// The panel says who has won and why, so the log beside it need not.
	const steps = scene.log.map(sentences => sentences.filter(({kind}) => kind !== 'ended'));
	const logIn = (rows: number): ReturnType<typeof endOfLog> =>
		endOfLog(rows > 0 ? steps : [], width, rows, scene.freshSteps);
	const newsRoom = {width, height: room > 1 ? Math.floor(room * 0.75) : 0};
	const moments = scene.news.filter(({word}) => word !== 'WIN!');
	// The log tells of a bankruptcy and the end of the time in the same words, so while it does, they are not news as well.
	const log = logIn(room - Math.min(moments.length, newsRoom.height));
	const out = log.told.filter(({kind}) => kind === 'out').map(({player}) => player);
	const tellsTime = log.told.some(({kind}) => kind === 'timeUp');
	const fresh = moments.filter(({word, player}) =>
		word === 'BUST' ? !out.includes(player) : word !== 'LAST' || !tellsTime,
	);
	const news = newsLines(scene, fresh, newsRoom, look);
	return [...news, ...(fresh.length === moments.length ? log : logIn(room - news.length)).lines, ...after, ...said];
}
