import {useState, type ReactNode} from 'react';
import type {BoardDraft} from '../../board/editing/workbench.ts';
import type {Board} from '../../game/engine/index.ts';
import {nextSeats} from '../../table/lobby/contests.ts';
import type {GamePlan, HostedRoom, Lobby, OpenGame, Opening} from '../../table/lobby/lobby.ts';
import type {Speed} from '../../table/match/pace.ts';
import type {RetryPoint} from '../../table/match/retry.ts';
import type {Seat} from '../../table/match/seat.ts';
import type {Exit} from '../../view/game/context.ts';
import {RETRY_NEWS} from '../../view/game/pages/replay.ts';
import {useTerminal} from '../device/context.ts';
import type {EditorProps} from './editor/editor.tsx';
import {GameScreen} from './game/game-screen.tsx';
import {PreferencesProvider} from './preferences.tsx';
import type {ReviewProps} from './review/review-screen.tsx';
import type {HostProps} from './room/host-screens.tsx';
import {StartScreen} from './start/start-screen.tsx';

/** The editor comes with its draft, since its code is loaded only when it is wanted. */
type Editing = {readonly Editor: (props: EditorProps) => ReactNode; readonly draft: BoardDraft};

/** So is the review's, with the expert that it needs. */
type Reviewing = {readonly ReviewScreen: (props: ReviewProps) => ReactNode; readonly game: OpenGame};

/** And that of a room for friends. */
type Hosting = {readonly HostScreens: (props: HostProps) => ReactNode; readonly room: HostedRoom};

export type AppProps = {
	readonly lobby: Lobby;
	readonly opening: Opening;
	readonly speed: Speed;
	readonly editing?: Editing;
	readonly reviewing?: Reviewing;
	/** A room that a command has opened. Closing it quits. */
	readonly hosting?: Hosting;
};

async function loadEditor({workbench}: Lobby): Promise<Editing> {
	const [{Editor}, draft] = await Promise.all([import('./editor/editor.tsx'), workbench.open(undefined)]);
	return {Editor, draft};
}

/** The screens load first, so that no failure can leave a port open with nothing to close it. */
async function loadRoom(lobby: Lobby): Promise<Hosting> {
	const {HostScreens} = await import('./room/host-screens.tsx');
	return {HostScreens, room: await lobby.openRoom()};
}

/** The screen that the app is on. */
type Route =
	| {readonly kind: 'start'; readonly plan: GamePlan; readonly speed: Speed}
	| ({readonly kind: 'room'; readonly speed: Speed} & Hosting)
	| {readonly kind: 'game' | 'replay'; readonly game: OpenGame; readonly cameFrom?: Route}
	| ({readonly kind: 'review'; readonly cameFrom?: Route} & Reviewing);

function atSpeed(game: OpenGame, speed: Speed): OpenGame {
	const {viewpoint} = game;
	viewpoint.send(viewpoint.steps[viewpoint.cursor], {kind: 'pace', settings: {speed}});
	return game;
}

function replayRoute({viewpoint, notes}: OpenGame, speed: Speed, cameFrom?: Route): Route {
	return {kind: 'replay', game: atSpeed({viewpoint: viewpoint.replay(), notes}, speed), cameFrom};
}

function routeFor(lobby: Lobby, opening: Opening, speed: Speed): Route {
	if (opening.kind === 'replay') return replayRoute(opening.game, speed);
	if (opening.kind === 'resume')
		return {kind: 'game', game: atSpeed({...lobby.adopt(opening.game), record: lobby.record}, speed)};
	const {board, seats, notes} = opening.plan;
	if (!board || !seats) return {kind: 'start', plan: opening.plan, speed};
	const game = atSpeed({...lobby.begin(board, seats), notes, record: lobby.record}, speed);
	lobby.remember({speed});
	return {kind: 'game', game};
}

type RoutesProps = Omit<AppProps, 'editing'> & {
	readonly onEdit: () => void;
	/** For a game that the editor began: where leaving it goes. */
	readonly onBack?: () => void;
};

function Routes({lobby, opening, speed, reviewing, onEdit, onBack}: RoutesProps): ReactNode {
	const {holdKeys} = useTerminal();
	const firstRoute = (): Route =>
		reviewing ? {kind: 'review', ...reviewing, game: atSpeed(reviewing.game, speed)} : routeFor(lobby, opening, speed);
	const [{route, visits}, setWhere] = useState(() => ({route: firstRoute(), visits: 0}));
	const goTo = (next: Route): void => setWhere({route: next, visits: visits + 1});
	const speedNow = (): Speed => ('speed' in route ? route.speed : route.game.viewpoint.pace.speed);
	const open = (next: Opening): void => goTo(routeFor(lobby, next, speedNow()));
	const begin = (board: Board, seats: readonly Seat[]): void => open({kind: 'new', plan: {board, seats}});
	const watch = (game: OpenGame): void => goTo(replayRoute(game, speedNow(), route));
	const toStart = (plan: GamePlan): void => {
		lobby.adopt(undefined);
		goTo({kind: 'start', plan, speed: speedNow()});
	};

	if (route.kind === 'room') return <route.HostScreens lobby={lobby} room={route.room} onClosed={() => toStart({})} />;
	if (route.kind === 'start') {
		return (
			<StartScreen
				key={visits}
				lobby={lobby}
				plan={route.plan}
				onStart={begin}
				onResume={game => open({kind: 'resume', game})}
				onReplay={watch}
				onEdit={onEdit}
				onHost={async () => goTo({kind: 'room', speed: route.speed, ...(await loadRoom(lobby))})}
			/>
		);
	}

	const onSpeed = (next: Speed): void => lobby.remember({speed: next});
	const retry = (point: RetryPoint, advice: readonly string[] = []): void => {
		const copy = lobby.retry(route.game.viewpoint, point);
		open({kind: 'resume', game: {...copy, notes: [RETRY_NEWS, ...advice]}});
	};

	if (route.kind === 'review') {
		const {ReviewScreen, game, cameFrom} = route;
		return <ReviewScreen game={game} onBack={cameFrom && (() => goTo(cameFrom))} onSpeed={onSpeed} onRetry={retry} />;
	}

	const {viewpoint} = route.game;
	const review = async (): Promise<void> => {
		const {ReviewScreen} = await import('./review/review-screen.tsx');
		goTo({kind: 'review', ReviewScreen, game: {viewpoint}, cameFrom: route});
	};

	const leave = (exit: Exit): void => {
		const {board, seats} = viewpoint;
		if (exit === 'rematch') return begin(board, nextSeats(route.game));
		if (exit === 'replay') return watch({viewpoint});
		if (exit === 'review') return holdKeys(review());
		if (route.cameFrom) return goTo(route.cameFrom);
		if (onBack && exit === 'start') return onBack();
		toStart(exit === 'newPlayers' ? {board, seats} : {});
	};

	return <GameScreen key={visits} game={route.game} onLeave={leave} onRetry={retry} onSpeed={onSpeed} />;
}

/** The editor, or else the game's screens. Leaving the editor goes back to wherever it was opened from. */
function Screens({editing: first, ...props}: AppProps): ReactNode {
	const {lobby, speed} = props;
	const {quit, holdKeys} = useTerminal();
	const [{editing, opening}, setWhere] = useState({editing: first, opening: props.opening});
	if (props.hosting) return <props.hosting.HostScreens lobby={lobby} room={props.hosting.room} onClosed={quit} />;
	if (!editing) {
		const edit = (): void =>
			holdKeys(loadEditor(lobby).then(loaded => setWhere({editing: loaded, opening: {kind: 'new', plan: {}}})));
		return <Routes {...props} opening={opening} onEdit={edit} />;
	}

	const toStart = (): void => {
		lobby.workbench.close();
		setWhere({editing: undefined, opening});
	};

	return (
		<editing.Editor
			lobby={lobby}
			draft={editing.draft}
			onLeave={first ? quit : toStart}
			gameFor={(plan, back) => (
				<Routes lobby={lobby} opening={{kind: 'new', plan}} speed={speed} onEdit={back} onBack={back} />
			)}
		/>
	);
}

export function App(props: AppProps): ReactNode {
	return (
		<PreferencesProvider lobby={props.lobby}>
			<Screens {...props} />
		</PreferencesProvider>
	);
}
