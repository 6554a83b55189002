import {useMemo, useState, type ReactNode} from 'react';
import {arrange} from '../../../layout/arrange.ts';
import {bottomOf} from '../../../layout/geometry.ts';
import type {Viewpoint} from '../../../match/viewpoint.ts';
import type {Visit} from '../../../room/room-view.ts';
import {HearingContext, TerminalContext, useKeys, useTerminal, useTyping} from '../../../terminal/context.ts';
import {PostscriptContext} from '../../game/log.ts';
import {BlocksContext, HalfBlocksContext, useBlocks, useHalfBlocks} from '../../parts/use-blocks.ts';
import {usePreferences} from '../../preferences.ts';
import {CHAT_KEY} from '../chat-field.tsx';
import {wayBackOf, type RoomProps} from '../room-props.ts';
import {ChatSheet} from './chat-sheet.tsx';
import {GameRoutes} from './game-routes.tsx';
import {LeavingSheet, WayBackSheet} from './leaving-sheets.tsx';
import type {SheetName} from './sitting.ts';
import {TableSheet} from './table-sheet.tsx';
import {useChatPostscript} from './use-chat-postscript.ts';

type Props = RoomProps & {readonly viewpoint: Viewpoint};

/** Those who have been shown their way back. A visit outlasts this component, which goes whenever the table waits again. */
const welcomed = new WeakSet<Visit>();

function OpenSheet({
	name,
	viewpoint,
	...props
}: Props & {readonly name: SheetName; readonly onClose: () => void}): ReactNode {
	const {size} = useTerminal();
	const {boardView} = usePreferences().preferences;
	const layout = useMemo(() => arrange(viewpoint.board, size, boardView), [viewpoint, size, boardView]);
	// A command that is to be copied needs the whole width. The top row is left for a call to be seen in.
	const area = name !== 'table' && wayBackOf(props) !== undefined ? layout.whole : layout.main;
	const within = layout.innerPanel && area === layout.main ? area : bottomOf(area, area.height - 1);
	if (name === 'chat') return <ChatSheet {...props} layout={layout} />;
	if (name === 'table') return <TableSheet {...props} game={viewpoint} within={within} />;
	return name === 'leaving' ? <LeavingSheet {...props} within={within} /> : <WayBackSheet {...props} within={within} />;
}

/** One game, and the chat that has come during it. */
function Game({openSheet, ...props}: Props & {readonly openSheet: (name: SheetName) => void}): ReactNode {
	const {view, viewpoint, host} = props;
	return (
		<PostscriptContext value={useChatPostscript(view, viewpoint, host?.room.notes)}>
			<GameRoutes {...props} isOver={viewpoint.state.prompt.kind === 'over'} openSheet={openSheet} />
		</PostscriptContext>
	);
}

/** The games at a hosted table, and in front of them the room's own dialogs, which no move or new game interrupts. */
export function HostedGame(props: Props): ReactNode {
	const {visit, viewpoint, host} = props;
	const terminal = useTerminal();
	const [sheet, setSheet] = useState<SheetName | undefined>(
		wayBackOf(props) === undefined || visit.isReturn || welcomed.has(visit) ? undefined : 'wayBack',
	);
	const close = (): void => {
		welcomed.add(visit);
		setSheet(undefined);
	};

	const [games, setGames] = useState({viewpoint, count: 0});
	if (games.viewpoint !== viewpoint) setGames({viewpoint, count: games.count + 1});

	// A guest's device does this for them.
	useTyping(visit.touch, host !== undefined);
	useKeys(({name}) => name === CHAT_KEY && setSheet('chat'), sheet === undefined);

	// Wherever a page would quit, it asks first.
	const asking = useMemo(() => ({...terminal, quit: () => setSheet('leaving')}), [terminal]);
	const hearing = useMemo(() => ({isDeaf: sheet !== undefined, reservedKey: CHAT_KEY}), [sheet]);
	return (
		<BlocksContext value={useBlocks() && !terminal.isAscii}>
			<TerminalContext value={asking}>
				<HearingContext value={hearing}>
					<Game key={games.count} {...props} openSheet={setSheet} />
				</HearingContext>
			</TerminalContext>
			<HalfBlocksContext value={useHalfBlocks() && !terminal.isAscii}>
				{sheet && <OpenSheet {...props} name={sheet} onClose={close} />}
			</HalfBlocksContext>
		</BlocksContext>
	);
}
