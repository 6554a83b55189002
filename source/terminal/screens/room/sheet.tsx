import type {ReactNode} from 'react';
import {useKeys} from '../../device/context.ts';
import type {Arrangement} from '../../layout/arrange.ts';
import {withoutTop} from '../../layout/geometry.ts';
import {addressLines} from '../../layout/room/waiting-room.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, DIM, paragraph, stack} from '../../layout/style/spans.ts';
import {DIALOG_MARGINS, MenuDialog} from '../parts/dialog.tsx';
import {BACK, CHOOSE, CONFIRM} from '../parts/hints.tsx';
import {useArrangement} from '../preferences.tsx';
import {ChatSheet} from './chat-field.tsx';
import {COPY_HINT, InvitationSheet, SELECTING_NOTE, useSelecting} from './invitation.tsx';
import {roomMenu, type RoomPageProps} from './room-props.ts';

/** The frame, the hints and the gap above them. */
const CHROME_ROWS = 4;
/** What the game needs for everyone's cash, at the top of a ring's hollow. */
const CASH_ROWS = 2;
const LEAST_MENU_ROWS = 3;
const WIDEST = {usual: 53, withAddress: 76};

/** Words and a menu in a frame with its own hints. */
function MenuSheet({layout, ...props}: RoomPageProps & {readonly layout: Arrangement}): ReactNode {
	const {question: {title = '', facts = [], notes = [], warning} = {}, panel} = props.page;
	const address = panel?.kind === 'invitation' ? panel : undefined;
	const isToCopy = address?.isToCopy === true;
	const {isSelecting} = useSelecting(isToCopy);
	useKeys(({name}) => name === 'escape' && props.take({kind: 'back'}));

	// A command that is to be copied needs the whole width. The top row is left for a call to be seen in.
	const area = address ? layout.whole : layout.main;
	const within = withoutTop(area, layout.innerPanel && !address ? CASH_ROWS : 1);
	const width = Math.min(address ? WIDEST.withAddress : WIDEST.usual, within.width);
	const inner = width - DIALOG_MARGINS;
	const usual = [
		...(isSelecting ? [SELECTING_NOTE] : facts).flatMap(fact => paragraph(fact, inner)),
		...notes.flatMap(note => paragraph(note, inner, DIM)),
	];
	const said = warning === undefined ? usual : paragraph(warning, inner, WARNING);
	const text = stack([said, addressLines(address?.waysIn ?? [], inner)]);
	const menu = roomMenu(props);
	const {length} = menu.entries;
	const words = [...text, BLANK].slice(0, within.height - CHROME_ROWS - Math.min(LEAST_MENU_ROWS, length));
	const hints = [...(length > 1 ? [CHOOSE] : []), ...(isToCopy ? [COPY_HINT] : []), CONFIRM, BACK];
	return <MenuDialog {...menu} title={title} within={within} width={width} above={words} hints={hints} />;
}

/** One of the room's pages, in front of the game. */
export function Sheet(props: RoomPageProps): ReactNode {
	const {panel} = props.page;
	const layout = useArrangement(props.around.board);
	if (panel?.kind === 'chat') return <ChatSheet {...props} layout={layout} />;
	if (panel?.kind === 'invitation' && panel.url !== undefined) return <InvitationSheet {...props} />;
	return <MenuSheet {...props} layout={layout} />;
}
