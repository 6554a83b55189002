import {memo, useCallback, useMemo, useState, type ReactNode} from 'react';
import type {OpenGame} from '../../../table/lobby/lobby.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import type {RoomView, Visit} from '../../../table/room/room-view.ts';
import type {Exit, Sitting} from '../../../view/game/context.ts';
import {isAwaited} from '../../../view/game/pages/agreeing.ts';
import {CHAT_KEY} from '../../../view/room/chat.ts';
import type {RoomHost} from '../../../view/room/visitor.ts';
import {HearingContext, TerminalContext, useKeys, useTerminal, useTyping} from '../../device/context.ts';
import {latestChatLines} from '../../layout/room/chat.ts';
import {GameScreen, SheetContext} from '../game/game-screen.tsx';
import {PostscriptContext, type Postscript} from '../game/log.ts';
import type {ReviewProps} from '../review/review-screen.tsx';
import type {RoomPageProps} from './room-props.ts';
import {Sheet} from './sheet.tsx';

/** A replay, or a review with its code, which is loaded only when it is wanted. */
type LookBack = {readonly game: OpenGame; readonly ReviewScreen?: (props: ReviewProps) => ReactNode};

type GameProps = {
	readonly visit: Visit;
	readonly view: RoomView;
	readonly host?: RoomHost;
	readonly viewpoint: Viewpoint;
	/** Opens a dialog by the id of its shortcut. It is the same function at every render. */
	readonly openSheet: (id: string) => void;
};

function Routes({visit, view, viewpoint, isOver, host, openSheet}: GameProps & {readonly isOver: boolean}): ReactNode {
	const terminal = useTerminal();
	const [sitting] = useState<Sitting>({visit, openSheet, reopen: host?.room.steward.reopen});
	const [lookBack, setLookBack] = useState<LookBack>();
	// An undo can bring the game back to life.
	if (lookBack && !isOver) setLookBack(undefined);

	const review = async (): Promise<void> => {
		const {ReviewScreen} = await import('../review/review-screen.tsx');
		setLookBack({game: {viewpoint}, ReviewScreen});
	};

	const leave = (exit: Exit): void => {
		if (exit === 'review') terminal.holdKeys(review());
		else setLookBack(exit === 'replay' ? {game: {viewpoint: viewpoint.replay()}} : undefined);
	};

	const onSpeed = (speed: Speed): void => host?.lobby.remember({speed});
	// Only the game's own page can ask for consent, so looking back waits until that is answered.
	const shown = isAwaited(view) ? undefined : lookBack;
	if (shown?.ReviewScreen)
		return <shown.ReviewScreen game={shown.game} onBack={() => setLookBack(undefined)} onSpeed={onSpeed} />;
	if (shown) return <GameScreen key="replay" game={shown.game} onLeave={leave} onSpeed={onSpeed} />;

	return <GameScreen game={{viewpoint, save: host?.room.save()}} sitting={sitting} onLeave={leave} onSpeed={onSpeed} />;
}

/** One game with its replay and its review. The game's presenter hears of the room's changes by itself, so chat does not draw them again. */
const GameRoutes = memo(Routes, (a, b) => a.isOver === b.isOver && isAwaited(a.view) === isAwaited(b.view));

/** The games at a hosted table, and in front of them the room's top page, unless that is the game. */
export function HostedGame({page, around, take, ...props}: GameProps & RoomPageProps): ReactNode {
	const {visit, viewpoint, host, openSheet} = props;
	const terminal = useTerminal();
	const isCovered = page.panel?.kind !== 'nested';
	const [games, setGames] = useState({viewpoint, count: 0});
	if (games.viewpoint !== viewpoint) setGames({viewpoint, count: games.count + 1});

	// A guest's device does this for them.
	useTyping(visit.touch, host !== undefined);
	useKeys(({name}) => name === CHAT_KEY && openSheet('chat'), !isCovered);

	// Wherever a page would quit, it asks first.
	const asking = useMemo(() => ({...terminal, quit: () => openSheet('leaving')}), [terminal, openSheet]);
	const hearing = useMemo(() => ({isDeaf: isCovered, reservedKey: CHAT_KEY}), [isCovered]);
	const {latestChat} = around;
	const postscript = useCallback<Postscript>(
		({state}, room) => (latestChat ? latestChatLines(latestChat, state.round, room) : []),
		[latestChat],
	);
	return (
		<>
			<TerminalContext value={asking}>
				<HearingContext value={hearing}>
					<PostscriptContext value={postscript}>
						<SheetContext value={isCovered && page.panel?.kind !== 'chat'}>
							<GameRoutes key={games.count} {...props} isOver={viewpoint.state.prompt.kind === 'over'} />
						</SheetContext>
					</PostscriptContext>
				</HearingContext>
			</TerminalContext>
			{isCovered && <Sheet key={page.id} page={page} around={around} take={take} />}
		</>
	);
}
