import {useState, type ReactNode} from 'react';
import type {Board} from '../engine/index.ts';
import type {Lobby, Plan, Speed} from '../match/lobby.ts';
import type {Seat} from '../match/seats.ts';
import {Director} from './game/director.ts';
import {GameScreen} from './game/game-screen.tsx';
import type {Sequel} from './game/page.ts';
import {StartScreen} from './start/start-screen.tsx';

export type AppProps = {readonly lobby: Lobby; readonly plan: Plan; readonly speed: Speed};

type Place =
	{readonly plan: Plan; readonly speed: Speed} | {readonly director: Director; readonly notes?: readonly string[]};

export function App({lobby, plan, speed}: AppProps): ReactNode {
	const begin = (board: Board, seats: readonly Seat[], pace: Speed, notes?: readonly string[]): Place => ({
		notes,
		director: new Director(lobby.begin(board, seats), pace),
	});
	const [place, setPlace] = useState<Place>(() =>
		plan.board && plan.seats ? begin(plan.board, plan.seats, speed, plan.notes) : {plan, speed},
	);
	if ('plan' in place) {
		return (
			<StartScreen
				lobby={lobby}

				plan={place.plan}
				onStart={(board, seats) => setPlace(begin(board, seats, place.speed))}
			/>
		);
	}

	const {director} = place;
	const {board, seats, fate} = director.match;
	const leave = (sequel: Sequel): void => {
		if (sequel === 'rematch') setPlace(begin(board, seats, director.speed));
		else setPlace({plan: {board: sequel === 'newPlayers' ? board : undefined, seats}, speed: director.speed});
	};

	return <GameScreen key={fate.seed} director={director} greeting={place.notes?.join(' ')} onLeave={leave} />;
}
