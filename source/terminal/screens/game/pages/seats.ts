import {playersLeft} from '../../../../game/engine/index.ts';
import {nextOccupant} from '../../../../table/lobby/seating.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import type {Choice, Controls, Page} from '../page.ts';

function seatsPage({scene, send, back, cursor}: Controls): Page {
	const change = (player: number, move: 1 | -1 | 'round'): void =>
		void send({kind: 'seat', player, ...nextOccupant(scene.seats[player - 1], move, scene.programs)});
	const players = playersLeft(scene.state);
	const choices = players.map(player => ({
		id: `${player}`,
		label: nameOf(scene, player),
		detail: `‹ ${scene.seats[player - 1].bot ?? scene.seats[player - 1].program ?? 'person'} ›`,
		run: () => change(player, 'round'),
	}));
	const chosen = cursor === undefined ? players[0] : players.find(player => `${player}` === cursor);
	return {
		question: {title: 'Who plays each seat?', facts: []},
		choices: [...choices, {id: 'back', label: 'Done', run: back}],
		keys: chosen === undefined ? {} : {left: () => change(chosen, -1), right: () => change(chosen, 1)},
		hints: [CHOOSE, ['←→', 'person or bot'], BACK],
	};
}

export function seatsChoice({viewpoint, show}: Controls): Choice[] {
	return viewpoint.may('seat') ? [{id: 'seats', key: 'b', label: 'People and bots', run: () => show(seatsPage)}] : [];
}
