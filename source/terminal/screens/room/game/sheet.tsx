import {useMemo, type ReactNode} from 'react';
import {range} from '../../../../base/numbers.ts';
import {useKeys, useTerminal} from '../../../device/context.ts';
import {arrange, type Arrangement} from '../../../layout/arrange.ts';
import {bottomOf, centered} from '../../../layout/geometry.ts';
import {addressLines} from '../../../layout/room/waiting-room.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {BLANK, DIM, paragraph, stack} from '../../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../../parts/dialog.tsx';
import {Hints} from '../../parts/hint-bar.tsx';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {Block, Place} from '../../parts/lines.tsx';
import {Menu} from '../../parts/menu.tsx';
import {usePreferences} from '../../preferences.ts';
import {ChatSheet} from '../chat-field.tsx';
import {COPY_HINT, InvitationSheet, SELECTING_NOTE, useSelecting} from '../invitation.tsx';
import {menuOf, type RoomPageProps} from '../room-props.ts';

/** The frame, the hints and the gap above them. */
const CHROME_ROWS = 4;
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
	const within = layout.innerPanel && area === layout.main ? area : bottomOf(area, area.height - 1);
	const width = Math.min(address ? WIDEST.withAddress : WIDEST.usual, within.width);
	const inner = width - DIALOG_MARGINS;
	const usual = [
		...(isSelecting ? [SELECTING_NOTE] : facts).flatMap(fact => paragraph(fact, inner)),
		...notes.flatMap(note => paragraph(note, inner, DIM)),
	];
	const said = warning === undefined ? usual : paragraph(warning, inner, WARNING);
	const text = stack([said, addressLines(address?.waysIn ?? [], inner)]);
	const menu = menuOf(props);
	const {length} = menu.entries;
	const room = within.height - CHROME_ROWS;
	const words = [...text, BLANK].slice(0, room - Math.min(LEAST_MENU_ROWS, length));
	const rows = Math.min(length, room - words.length);
	const at = centered({width, height: words.length + rows + CHROME_ROWS}, within);
	const x = at.x + DIALOG_MARGINS / 2;
	return (
		<>
			<Block at={at} lines={dialogLines(title, [...words, ...range(0, rows + 2).map(() => BLANK)], width)} />
			<Place at={{x, y: at.y + 1 + words.length, width: inner}}>
				<Menu {...menu} width={inner} rows={rows} />
			</Place>
			<Hints
				at={{x, y: at.y + at.height - 2, width: inner}}
				hints={[...(length > 1 ? [CHOOSE] : []), ...(isToCopy ? [COPY_HINT] : []), ['Enter', 'confirm'], BACK]}
			/>
		</>
	);
}

/** One of the room's pages, in front of the game. */
export function Sheet(props: RoomPageProps): ReactNode {
	const {panel} = props.page;
	const {board} = props.around;
	const {size} = useTerminal();
	const {boardView} = usePreferences().preferences;
	const layout = useMemo(() => arrange(board, size, boardView), [board, size, boardView]);
	if (panel?.kind === 'chat') return <ChatSheet {...props} layout={layout} />;
	if (panel?.kind === 'invitation' && panel.url !== undefined) return <InvitationSheet {...props} />;
	return <MenuSheet {...props} layout={layout} />;
}
