import {playersLeft} from '../../engine/index.ts';
import type {Speed} from '../../match/lobby.ts';
import type {Match} from '../../match/match.ts';
import {describeOccupant, nextOccupant} from '../../match/seats.ts';
import {describeAuction} from '../../text/prompts.ts';
import {nameOf} from '../../text/table.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Director} from './director.ts';
import type {Choice, Controls, Page} from './page.ts';

/** A director for a game that is being played, whose bots move by themselves. */
export function liveDirector(match: Match, speed: Speed): Director {
	return new Director(match, speed, {
		isDue: () => match.isBotsTurn,
		move: isHurried => (isHurried ? match.hurryBot() : match.moveBot()),
		wantsPause: () => match.arePeopleOut,
	});
}

export function seatsView({match, director, back, cursor}: Controls): Page {
	const change = (player: number, direction: 1 | -1): void =>
		director.cut(() => match.seatBot(player, nextOccupant(match.seats[player - 1].bot, direction)));
	const players = playersLeft(match.state);
	const choices = players.map(player => ({
		id: `${player}`,
		label: nameOf(match, player),
		detail: `‹ ${match.seats[player - 1].bot ?? 'person'} ›`,
		run: () => change(player, 1),
	}));
	const chosen = cursor === undefined ? players[0] : players.find(player => `${player}` === cursor);
	return {
		question: {title: 'Who plays each seat?', facts: []},
		choices: [...choices, {id: 'back', label: 'Done', run: back}],
		keys: chosen === undefined ? {} : {left: () => change(chosen, -1), right: () => change(chosen, 1)},
		hints: [CHOOSE, ['←→', 'person or bot'], BACK],
	};
}

/** What the people at the table can do while a bot has the prompt. */
export function watchingPage(controls: Controls, others: readonly Choice[]): Page {
	const {match, scene, director} = controls;
	const {isPaused} = director;
	const {bot} = match.seats[scene.state.prompt.player - 1];
	const hasPeople = playersLeft(match.state).some(player => !match.seats[player - 1].bot);
	const skip = {id: 'n', label: hasPeople ? 'Skip to my turn' : 'Skip to the result', run: () => director.hurry()};
	const pause = {
		id: ' ',
		label: isPaused ? (match.arePeopleOut ? 'Watch the bots' : 'Go on') : 'Pause',
		run: () => director.setPaused(!isPaused),
	};
	const title = isPaused
		? match.arePeopleOut
			? 'Only bots are left'
			: 'Paused'
		: `The ${describeOccupant(bot)} plays`;
	return {
		question:
			scene.state.prompt.kind === 'auction' && !isPaused
				? describeAuction(scene, scene.state.prompt)
				: {title, facts: []},
		// Ids of their own, so that the cursor does not carry over to a person's menu.
		choices: [...(hasPeople ? [skip, pause] : [pause, skip]), ...others].map(choice => ({
			...choice,
			id: `watch ${choice.id}`,
		})),
		keys: {n: skip.run, ' ': pause.run},
		hints: [
			CHOOSE,
			['Space', isPaused ? 'go on' : 'pause'],
			['n', 'skip'],
			['s', 'speed'],
			['b', 'seats'],
			['Esc', 'menu'],
			['?', 'help'],
			['q', 'quit'],
		],
	};
}
