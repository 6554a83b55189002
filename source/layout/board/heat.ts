import {clamp} from '../../math/numbers.ts';
import {percent} from '../../text/words.ts';
import {heatBand} from '../style/palette.ts';
import {BLANK, line, lineWidth, plainText, spread, type Line} from '../style/spans.ts';

/** A space's share of the rolls, and where that lies from coldest, 0, to hottest, 1. */
export type Heat = {readonly share: number; readonly warmth: number};

/** An even share is the middle. A quarter more or less is as far as the scale goes, so that one extreme space hides no others. */
export function heatOf(odds: readonly number[]): Heat[] {
	return odds.map(share => ({share, warmth: clamp(0.5 + (share * odds.length - 1) * 2, 0, 1)}));
}

/** The cell with its odds in place of its price. Marks rank it too, for terminals without colour. */
export function withHeat(cell: readonly Line[], {share, warmth}: Heat): Line[] {
	const style = heatBand(warmth);
	const marks = warmth > 0.85 ? '++' : warmth > 0.6 ? '+' : warmth < 0.15 ? '--' : warmth < 0.4 ? '-' : '';
	const width = lineWidth(cell[0]);
	const figure = percent(share, width > 7 || share < 0.01 ? 2 : 1);
	const odds = spread(line(figure), figure.length + marks.length <= width ? line(marks) : BLANK, width);
	const priceRow = cell.length > 4 ? 2 : 1;
	return cell.map((row, at) => {
		if (at > priceRow) return row;
		return line(at < priceRow ? plainText(row).replaceAll('─', ' ') : plainText(odds), style);
	});
}
