import {renderToStaticMarkup} from 'react-dom/server';
import {ellipsize} from '../../base/width.ts';
import type {Board} from '../../game/engine/index.ts';
import {trackOf} from './board.tsx';
import {deckSheets, deedSheets} from './cards.tsx';
import {makingSheet, rulesSheet} from './guides.tsx';
import {moneySheets, tokenSheet} from './pieces.tsx';
import type {PrintedSheet} from './sheets.tsx';
import {STYLES} from './styles.ts';
import {posterSheet, tileSheets} from './tiles.tsx';

export type Paper = 'a4' | 'letter';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
/** A caption has room for this much of the board's name. */
const NAME_IN_CAPTION = 30;

function sheetsOf(board: Board): PrintedSheet[] {
	const track = trackOf(board);
	const parts = [
		{name: 'Rules', sheets: [rulesSheet(board)]},
		{name: 'Board', sheets: tileSheets(board, track)},
		{name: 'Deeds', sheets: deedSheets(board)},
		{name: 'Cards', sheets: deckSheets(board)},
		{name: 'Pieces', sheets: [tokenSheet(board)]},
		{name: 'Money', sheets: moneySheets(board)},
	].filter(({sheets}) => sheets.length > 0);
	return [posterSheet(board, track), makingSheet(track, parts, 3), ...parts.flatMap(({sheets}) => sheets)];
}

/** The whole game as one HTML file. It is all ASCII, so no shell can spoil it by saving it in an encoding of its own. */
export function printedGame(board: Board, paper: Paper): string {
	const sheets = sheetsOf(board);
	const html = renderToStaticMarkup(
		<html lang="en">
			<head>
				<meta charSet="utf-8" />
				<meta httpEquiv="Content-Security-Policy" content={POLICY} />
				<title>{board.name}</title>
				<style>{`@page {size: ${paper}; margin: 7mm}${STYLES}`}</style>
			</head>
			<body>
				<p className="advice">
					Print this page, or save it as a PDF. It takes {sheets.length} sheets of {paper === 'a4' ? 'A4' : 'Letter'}{' '}
					paper.
				</p>
				{sheets.map(({caption, content}, at) => (
					<section key={at} className="sheet" aria-label={caption}>
						<div className="content">{content}</div>
						<footer>
							<bdi>{ellipsize(board.name, NAME_IN_CAPTION)}</bdi> · {caption} · {at + 1} of {sheets.length}
						</footer>
					</section>
				))}
			</body>
		</html>,
	);
	return `<!doctype html>${html.replaceAll(/\P{ASCII}/gu, letter => `&#${letter.codePointAt(0)};`)}`;
}
