import {memo, useState, type ReactNode} from 'react';
import type {OpenGame} from '../../../../table/lobby/lobby.ts';
import type {Speed} from '../../../../table/match/pace.ts';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import type {Exit, Sitting} from '../../../../view/game/context.ts';
import {isAwaited} from '../../../../view/game/pages/agreeing.ts';
import {useTerminal} from '../../../device/context.ts';
import {GameScreen} from '../../game/game-screen.tsx';
import type {ReviewProps} from '../../review/review-screen.tsx';
import type {RoomProps} from '../room-props.ts';

/** A replay, or a review with its code, which is loaded only when it is wanted. */
type LookBack = {readonly game: OpenGame; readonly ReviewScreen?: (props: ReviewProps) => ReactNode};

type Props = Omit<RoomProps, 'route'> & {
	readonly viewpoint: Viewpoint;
	readonly isOver: boolean;
	readonly openSheet: Sitting['openSheet'];
};

function Routes({visit, view, viewpoint, isOver, host, openSheet}: Props): ReactNode {
	const terminal = useTerminal();
	const [sitting] = useState<Sitting>({visit, openSheet, reopen: host?.room.steward.reopen});
	const [lookBack, setLookBack] = useState<LookBack>();
	// An undo can bring the game back to life.
	if (lookBack && !isOver) setLookBack(undefined);

	const review = async (): Promise<void> => {
		const {ReviewScreen} = await import('../../review/review-screen.tsx');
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
export const GameRoutes = memo(Routes, (a, b) => a.isOver === b.isOver && isAwaited(a.view) === isAwaited(b.view));
