import {useCallback, useMemo, useState, type ReactNode} from 'react';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import {CHAT_KEY} from '../../../../view/room/chat.ts';
import {HearingContext, TerminalContext, useKeys, useTerminal, useTyping} from '../../../device/context.ts';
import {latestChatLines} from '../../../layout/room/chat.ts';
import {PostscriptContext, type Postscript} from '../../game/log.ts';
import {BlocksContext, HalfBlocksContext, useBlocks, useHalfBlocks} from '../../parts/use-blocks.ts';
import type {RoomPageProps, RoomProps} from '../room-props.ts';
import {GameRoutes} from './game-routes.tsx';
import {Sheet} from './sheet.tsx';

type Props = RoomProps &
	RoomPageProps & {
		readonly viewpoint: Viewpoint;
		/** Opens a dialog by the id of its shortcut. It is the same function at every render. */
		readonly openSheet: (name: string) => void;
	};

/** The games at a hosted table, and in front of them the room's top page, unless that is the game. */
export function HostedGame({page, around, take, ...props}: Props): ReactNode {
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
		<BlocksContext value={useBlocks() && !terminal.isAscii}>
			<TerminalContext value={asking}>
				<HearingContext value={hearing}>
					<PostscriptContext value={postscript}>
						<GameRoutes key={games.count} {...props} isOver={viewpoint.state.prompt.kind === 'over'} />
					</PostscriptContext>
				</HearingContext>
			</TerminalContext>
			<HalfBlocksContext value={useHalfBlocks() && !terminal.isAscii}>
				{isCovered && <Sheet key={page.id} page={page} around={around} take={take} />}
			</HalfBlocksContext>
		</BlocksContext>
	);
}
