import {useSyncExternalStore, type ReactNode} from 'react';
import type {Intent} from '../../view/pages/page.ts';
import {GameScreen} from './game.tsx';
import {NoticeScreen, RoomScreen} from './room.tsx';
import type {Stay} from './stay.ts';
import {SpacesContext, TableContext} from './table.ts';

export function App({stay}: {readonly stay: Stay}): ReactNode {
	const {notice, board, picture, isUpToDate, connections} = useSyncExternalStore(stay.subscribe, stay.view);
	if (!board || !picture || notice?.choices) return notice && <NoticeScreen key={notice.words} notice={notice} />;
	const {screen, step, page} = picture.dialog;
	const take = (intent: Intent): void => void stay.send({kind: 'intent', intent, seen: {screen, step, page}});
	// While the connection is being mended, the game stays in view and its fields can still be typed in.
	return (
		<TableContext value={{board, picture, isUpToDate, connections, send: stay.send, take}}>
			<div role="status" className="offline">
				{notice && <p>{[notice.words, notice.detail].filter(Boolean).join(' ')}</p>}
			</div>
			<SpacesContext value={board.spaces}>
				{picture.game ? <GameScreen game={picture.game} /> : <RoomScreen />}
			</SpacesContext>
		</TableContext>
	);
}
