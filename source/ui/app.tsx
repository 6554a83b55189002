import {useState, type ReactNode} from 'react';
import type {Board} from '../engine/index.ts';
import type {Lobby, Opening, Plan, Resumed, Speed} from '../match/lobby.ts';
import type {Seat} from '../match/seats.ts';
import {liveDirector} from './game/bots.ts';
import type {Director} from './game/director.ts';
import {GameScreen} from './game/game-screen.tsx';
import type {Sequel} from './game/page.ts';
import {replayDirector, replayView} from './game/replay.ts';
import {turnView} from './game/turn-menu.ts';
import {StartScreen} from './start/start-screen.tsx';

export type AppProps = {readonly lobby: Lobby; readonly opening: Opening; readonly speed: Speed};

type Place =
	| {readonly kind: 'start'; readonly plan: Plan; readonly speed: Speed}
	| {
			readonly kind: 'game' | 'replay';
			readonly director: Director;
			readonly notes?: readonly string[];
			readonly cameFrom?: Place;
	  };

function placeFor(lobby: Lobby, opening: Opening, speed: Speed): Place {
	if (opening.kind === 'replay')
		return {kind: 'replay', director: replayDirector(opening.match, speed), notes: opening.notes};
	if (opening.kind === 'resume')
		return {kind: 'game', director: liveDirector(lobby.adopt(opening.match), speed), notes: opening.notes};
	const {board, seats, notes} = opening.plan;
	if (!board || !seats) return {kind: 'start', plan: opening.plan, speed};
	const director = liveDirector(lobby.begin(board, seats), speed);
	lobby.remember({speed});
	return {kind: 'game', director, notes};
}

export function App({lobby, opening, speed}: AppProps): ReactNode {
	const [{place, visits}, setWhere] = useState(() => ({place: placeFor(lobby, opening, speed), visits: 0}));
	const goTo = (next: Place): void => setWhere({place: next, visits: visits + 1});
	const pace = place.kind === 'start' ? place.speed : place.director.speed;
	const open = (next: Opening): void => goTo(placeFor(lobby, next, pace));
	const begin = (board: Board, seats: readonly Seat[]): void => open({kind: 'new', plan: {board, seats}});
	const watch = (resumed: Resumed): void =>
		goTo({kind: 'replay', director: replayDirector(resumed.match, pace), notes: resumed.notes, cameFrom: place});
	if (place.kind === 'start') {
		return (
			<StartScreen
				key={visits}
				lobby={lobby}
				plan={place.plan}
				onStart={begin}
				onResume={resumed => open({kind: 'resume', ...resumed})}
				onReplay={watch}
			/>
		);
	}

	const {match} = place.director;
	const leave = (sequel: Sequel): void => {
		if (sequel === 'rematch') return begin(match.board, match.seats);
		if (sequel === 'replay') return watch({match, notes: []});
		if (place.cameFrom) return goTo(place.cameFrom);
		lobby.adopt(undefined);
		goTo({kind: 'start', plan: sequel === 'newPlayers' ? {board: match.board, seats: match.seats} : {}, speed: pace});
	};

	return (
		<GameScreen
			key={visits}
			director={place.director}
			root={place.kind === 'replay' ? replayView : turnView}
			greeting={place.notes?.join(' ')}
			onLeave={leave}
			onSpeed={next => lobby.remember({speed: next})}
		/>
	);
}
