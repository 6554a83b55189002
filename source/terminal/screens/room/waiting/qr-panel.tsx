import type {ReactNode} from 'react';
import type {RoomView} from '../../../../table/room/room-view.ts';
import {useTerminal} from '../../../device/context.ts';
import {miniature, previewOver} from '../../../layout/miniature.ts';
import type {WaitingRegions} from '../../../layout/room/waiting-regions.ts';
import {
	beside,
	BLANK,
	BOLD,
	DIM,
	line,
	lineWidth,
	paragraph,
	spread,
	stack,
	type Line,
} from '../../../layout/style/spans.ts';
import {Block} from '../../parts/lines.tsx';
import {largerWindowNote, QR_HINT, qrPageRoom} from '../qr-page.tsx';
import {useQrCode} from '../use-qr-code.ts';

const GAP = 3;
/** A miniature in fewer rows is no longer a ring. */
const LEAST_BOARD_ROWS = 7;
const CAPTION = {narrowest: 20, widest: 36};
const ADVICE = 'They scan this code, open the link or type the ssh command. There is nothing to install.';

type Props = {
	readonly regions: Pick<WaitingRegions, 'code' | 'board'>;
	readonly view: RoomView;
	readonly onOpenPage: (() => void) | undefined;
};

/** The waiting room's QR code, and the board if there is room for both. The board takes the place of a code that does not fit. */
export function QrPanel({regions: {code: at, board}, view, onOpenPage}: Props): ReactNode {
	const {url} = view.invitation;
	const {lines} = useQrCode(url, at);
	const onPage = useQrCode(url, qrPageRoom(useTerminal().size));
	const shown = (): Line[] => {
		if (lines.length === 0) {
			const words = onPage.lines.length > 0 ? `Press ${QR_HINT[0]} for the QR code.` : largerWindowNote(onPage.least);
			return previewOver(view.board, at, paragraph(words, at.width, DIM));
		}

		const width = Math.min(CAPTION.widest, at.width - lineWidth(lines[0]) - GAP);
		if (width < CAPTION.narrowest) return lines.map(row => spread(BLANK, row, at.width));
		const caption = stack([[BLANK, line('Invite your friends', BOLD)], paragraph(ADVICE, width, DIM)]);
		return beside([lines, caption], GAP);
	};

	const showsBoth = lines.length > 0 && board.height >= LEAST_BOARD_ROWS;
	return (
		<>
			<Block at={at} lines={shown()} onClick={onOpenPage} />
			{showsBoth && <Block at={board} lines={miniature(view.board, board)} />}
		</>
	);
}
