import {memo, useCallback, useState, type ReactNode} from 'react';
import type {OpenGame} from '../../../../table/lobby/lobby.ts';
import type {Speed} from '../../../../table/match/pace.ts';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import {useTerminal} from '../../../device/context.ts';
import {GameScreen} from '../../game/game-screen.tsx';
import type {Exit, Extension} from '../../game/page.ts';
import {replayPage} from '../../game/pages/replay.ts';
import type {ReviewProps} from '../../review/review-screen.tsx';
import type {RoomProps} from '../room-props.ts';
import {isAwaited} from './agreeing.ts';
import {Alerts} from './alerts.tsx';
import {companyIn} from './company.ts';
import {hostedPage} from './hosted-page.ts';
import {displayChoices, hostedCommands, hostedHelpKeys} from './room-commands.ts';
import type {Sitting} from './sitting.ts';

/** A replay, or a review with its code, which is loaded only when it is wanted. */
type LookBack = {readonly game: OpenGame; readonly ReviewScreen?: (props: ReviewProps) => ReactNode};

type Props = Omit<RoomProps, 'route'> & {
	readonly viewpoint: Viewpoint;
	readonly isOver: boolean;
	readonly openSheet: Sitting['openSheet'];
};

function Routes({visit, view, viewpoint, isOver, host, openSheet}: Props): ReactNode {
	const terminal = useTerminal();
	const [sitting] = useState<Sitting>({visit, drafts: {}, openSheet, reopen: host?.room.steward.reopen});
	const [lookBack, setLookBack] = useState<LookBack>();
	const company = useCallback<Extension['company']>(scene => companyIn(view, scene), [view]);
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
	if (shown) return <GameScreen key="replay" game={shown.game} root={replayPage} onLeave={leave} onSpeed={onSpeed} />;

	const extension: Extension = {
		company,
		commands: (usual, controls) => hostedCommands(usual, controls, sitting),
		helpKeys: (usual, controls) => hostedHelpKeys(usual, controls, sitting),
		moreSettings: host ? [] : displayChoices(terminal),
		companion: (scene, call) => <Alerts scene={scene} call={call} />,
	};
	return (
		<GameScreen
			game={{viewpoint, save: host?.room.save()}}
			root={controls => hostedPage(controls, sitting)}
			extension={extension}
			onLeave={leave}
			onSpeed={onSpeed}
		/>
	);
}

/** All of the view that the game's pages show. */
function shownOf({view: {you, people, proposal}, isOver}: Props): string {
	return JSON.stringify([you, people.filter(({seats}) => seats.length > 0), proposal, isOver]);
}

/** One game with its replay and its review. Chat, and a watcher's coming or going, do not draw them again. */
export const GameRoutes = memo(Routes, (before, after) => shownOf(before) === shownOf(after));
