import {useMemo, useState, type ReactNode} from 'react';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import type {Message, Visit} from '../../../../table/room/room-view.ts';
import {HearingContext, TerminalContext, useKeys, useTerminal, useTyping} from '../../../device/context.ts';
import {arrange} from '../../../layout/arrange.ts';
import {bottomOf} from '../../../layout/geometry.ts';
import {PostscriptContext} from '../../game/log.ts';
import {BlocksContext, HalfBlocksContext, useBlocks, useHalfBlocks} from '../../parts/use-blocks.ts';
import {usePreferences} from '../../preferences.ts';
import {CHAT_KEY} from '../chat-field.tsx';
import type {RoomProps} from '../room-props.ts';
import {ChatSheet} from './chat-sheet.tsx';
import {GameRoutes} from './game-routes.tsx';
import {LeavingSheet, NoticeSheet, WayBackSheet} from './leaving-sheets.tsx';
import {SeatsSheet} from './seats-sheet.tsx';
import type {SheetName} from './sitting.ts';
import {TableSheet} from './table-sheet.tsx';
import {useChatPostscript} from './use-chat-postscript.ts';

type Props = RoomProps & {readonly viewpoint: Viewpoint};

/** The dialogs that a visitor has closed, and the ids of such notices. A visit outlasts this component, which goes whenever the table waits again. */
const closedBy = new WeakMap<Visit, Set<SheetName | number>>();

/** The dialog that comes of itself, once: the seats to choose from, a notice that must not be missed, or an ssh guest's way back. */
function dueSheet(
	{visit, view, route}: Props,
	closed: ReadonlySet<SheetName | number>,
): SheetName | Message | undefined {
	const notice = view.chat.find(({id, notice: kind}) => kind === 'lasting' && !closed.has(id));
	if (notice) return notice;
	const mayChoose = view.you?.seats.length === 0 && !view.you.claims && view.emptySeats.some(({isFree}) => isFree);
	if (mayChoose && !closed.has('seats')) return 'seats';
	// A browser remembers the way back by itself.
	return route === 'ssh' && !visit.isReturn && !closed.has('wayBack') ? 'wayBack' : undefined;
}

function OpenSheet({
	name,
	viewpoint,
	...props
}: Props & {readonly name: SheetName | Message; readonly onClose: () => void}): ReactNode {
	const {size} = useTerminal();
	const {boardView} = usePreferences().preferences;
	const layout = useMemo(() => arrange(viewpoint.board, size, boardView), [viewpoint, size, boardView]);
	// A command that is to be copied needs the whole width. The top row is left for a call to be seen in.
	const area = (name === 'leaving' || name === 'wayBack') && props.view.rejoin ? layout.whole : layout.main;
	const within = layout.innerPanel && area === layout.main ? area : bottomOf(area, area.height - 1);
	if (typeof name !== 'string') return <NoticeSheet {...props} notice={name} within={within} />;
	if (name === 'seats') return <SeatsSheet {...props} game={viewpoint} within={within} />;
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
	const [opened, setSheet] = useState<SheetName>();
	const [closed, setClosed] = useState(() => closedBy.get(visit) ?? new Set<SheetName | number>());
	const sheet = opened ?? dueSheet(props, closed);
	const close = (): void => {
		const now = new Set(closed).add(typeof sheet === 'object' ? sheet.id : (sheet ?? 0));
		closedBy.set(visit, now);
		setClosed(now);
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
