import {range} from '../../base/numbers.ts';
import {widthOf} from '../../base/width.ts';
import type {Show} from '../../view/game/animation.ts';
import type {Moment} from '../../view/sentences/moments.ts';
import type {SeatedBoard} from '../../view/sentences/table.ts';
import type {Size} from './geometry.ts';
import {BIG_ROWS, bigLetters} from './lettering.ts';
import {ownerMark} from './marks.ts';
import {grounded, type Look} from './style/look.ts';
import {ownerGround, playerBadge, playerStyle} from './style/palette.ts';
import {BLANK, BOLD, center, line, paragraph, spread, type Line} from './style/spans.ts';

const WIDEST_SHOW = 54;

/** A poster in the colour of whoever the moment belongs to. */
export function showLines({moment, beat, quote}: Show, room: Size, look: Look): Line[] {
	const {player, title, detail, word = ''} = moment;
	const inner = Math.min(room.width, WIDEST_SHOW) - 2;
	const said = [
		...paragraph(title, inner - 2, BOLD).slice(0, 2),
		...(detail ? paragraph(detail, inner - 2).slice(0, 2) : []),
		...(quote ? paragraph(quote, inner - 2, playerStyle(player)) : []),
	].slice(0, room.height - 2);
	const spare = room.height - 2 - said.length;
	const letters = spare > BIG_ROWS ? bigLetters(word, inner - 2, playerBadge(player)) : [];
	const margin = spare - letters.length > 2 ? [BLANK] : [];
	const rows = [...margin, ...letters, ...(letters.length > 0 ? [BLANK] : []), ...said, ...margin];
	const frame = {...playerStyle(player), bold: true};
	const edge = range(0, inner)
		.map(at => ((at + 2 * beat) % 4 === 1 ? '★' : '━'))
		.join('');
	return [
		line(`┏${edge}┓`, frame),
		...rows.map(row => [...line('┃', frame), ...center(row, inner), ...line('┃', frame)]),
		line(`┗${edge}┛`, frame),
	].map(row => grounded(look, row, ownerGround(player)));
}

/** The news, a line for each. If rows are short, the weightiest stay. */
export function newsLines(table: SeatedBoard, news: readonly Moment[], {width, height}: Size, look: Look): Line[] {
	const kept = new Set(
		news
			.toReversed()
			.toSorted((a, b) => b.weight - a.weight)
			.slice(0, height),
	);
	return news
		.filter(moment => kept.has(moment))
		.map(({player, title, detail, briefDetail = ''}) => {
			const more = [detail, briefDetail].find(form => form !== '' && widthOf(`★ ${title} · ${form}`) <= width);
			const text = [
				{...ownerMark(table, player), text: '★ ', withFewGlyphs: undefined},
				{text: title, ...BOLD},
				{text: more ? ` · ${more}` : ''},
			];
			return grounded(look, spread(text, BLANK, width), ownerGround(player));
		});
}
