import {range} from '../../base/numbers.ts';
import type {Board, Rules} from '../../game/engine/index.ts';
import type {HostedRoom, Lobby} from '../../table/lobby/lobby.ts';
import {isLikeClassic, QUICK, withPreset} from '../../table/lobby/presets.ts';
import {fewestPlayers} from '../../table/lobby/seating.ts';
import type {Seat} from '../../table/match/seat.ts';
import type {RoomView} from '../../table/room/room-view.ts';
import {takenSeats} from './roster.ts';

/** Who would play if the game began now, made up to the fewest that it can begin with. */
export function likelySeats({board, seats}: RoomView): Seat[] {
	const taken = takenSeats(seats);
	return [...taken, ...range(taken.length, fewestPlayers(board)).map(() => ({name: 'A friend'}))];
}

/** Quick's rules for this many players, as the flags leave them. */
function quickRules(lobby: Lobby, board: Board, players: number): Partial<Rules> {
	const {rules} = lobby.underFlags(withPreset(board, QUICK, players));
	return Object.fromEntries(Object.keys(QUICK.rules(board, players)).map(key => [key, rules[key as keyof Rules]]));
}

/** Quick deals deeds by the number of players, so its rules follow the seats as they fill. Other house rules stay. Gives a way to stop. */
export function keepQuickInStep(lobby: Lobby, {visit, steward}: HostedRoom): () => void {
	let players = likelySeats(visit.view()).length;
	return visit.subscribe(() => {
		const view = visit.view();
		const {board} = view;
		const before = players;
		players = likelySeats(view).length;
		if (players === before || view.hasBegun || !isLikeClassic(board)) return;
		const wasQuick = Object.entries(quickRules(lobby, board, before)).every(
			([key, value]) => board.rules[key as keyof Rules] === value,
		);
		if (wasQuick) steward.setBoard({...board, rules: {...board.rules, ...quickRules(lobby, board, players)}});
	});
}
