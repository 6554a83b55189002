import type {ReactNode} from 'react';
import {range} from '../../../base/numbers.ts';
import type {Invitation} from '../../../table/room/room-view.ts';
import type {Rect} from '../../layout/geometry.ts';
import {addressesOf, addressLines} from '../../layout/room/addresses.ts';
import {BLANK, center, DIM, paragraph, spread} from '../../layout/style/spans.ts';
import {Block} from '../parts/lines.tsx';
import {useQrCode} from './use-qr-code.ts';
import {SELECTING_NOTE, useSelecting} from './use-selecting.ts';

type Props = {
	readonly at: Rect;
	readonly invitation: Invitation;
	/** What to do with it, where that is not plain. */
	readonly advice?: string;
};

/** The QR code over the link and the ssh command, covering the whole rectangle. It answers `COPY_HINT` itself. */
export function InvitationView({at, invitation, advice}: Props): ReactNode {
	const {isSelecting, select} = useSelecting();
	const note = paragraph(
		isSelecting ? SELECTING_NOTE : `${advice ?? ''} To copy one, click it or press c.`.trim(),
		at.width,
		DIM,
	);
	const words = [...addressLines(addressesOf(invitation), at.width), ...note];
	const room = {width: at.width, height: at.height - words.length};
	const {lines} = useQrCode(invitation.url, room);
	const code = lines.length > 0 ? lines : paragraph('The QR code needs a larger window.', at.width, DIM);
	const above = [...code.map(row => center(row, at.width)), BLANK].slice(0, Math.max(0, room.height));
	const shown = [...above, ...words];
	return (
		<Block
			at={at}
			lines={range(0, at.height).map(row => spread(shown[row] ?? BLANK, BLANK, at.width))}
			onClick={select}
		/>
	);
}
