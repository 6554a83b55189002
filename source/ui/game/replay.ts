import {clamp} from '../../layout/geometry.ts';
import type {Speed} from '../../match/lobby.ts';
import {Match} from '../../match/match.ts';
import {groupDigits} from '../../text/words.ts';
import {Director} from './director.ts';
import {lookingCommands} from './game-menu.ts';
import type {Choice, Controls, Page} from './page.ts';
import {recapView} from './recap.tsx';

/** A director for a copy of the game so far, wound back to its start. The copy has no journal, so nothing is written. */
export function replayDirector(original: Match, speed: Speed): Director {
	const timeline = original.timeline.rewound();
	const autopilot = {
		isDue: () => timeline.cursor < timeline.steps.length - 1,
		move: () => timeline.moveTo(timeline.cursor + 1),
	};
	const director = new Director(new Match(original, timeline), speed, autopilot);
	director.setPaused(true);
	return director;
}

export function replayView(controls: Controls): Page {
	const {match, director, open, leave, quit} = controls;
	const {timeline} = match;
	const {cursor, steps} = timeline;
	const last = steps.length - 1;
	const isPlaying = !director.isPaused && cursor < last;
	const goTo = (index: number) => (): void => {
		director.setPaused(true);
		director.cut(() => timeline.moveTo(clamp(index, 0, last)));
	};

	const {round} = match.state;
	const nextRound = (): void => goTo(timeline.startOfRound(round + 1))();
	const lastRound = (): void => goTo(timeline.startOfRound(cursor > 0 ? steps[cursor - 1].state.round : round))();
	const forward = (): void => {
		director.setPaused(true);
		director.perform(() => timeline.moveTo(Math.min(last, cursor + 1)));
	};

	const toggle = (): void => {
		if (cursor === last) goTo(0)();
		director.setPaused(isPlaying);
	};

	const commands: Choice[] = [
		{id: ' ', label: isPlaying ? 'Pause' : 'Play', run: toggle},
		{id: 'c', label: 'Recap', run: () => open(recapView)},
		...lookingCommands(controls).filter(({id}) => id !== '?'),
	];
	const keys = {left: goTo(cursor - 1), right: forward, up: lastRound, down: nextRound, home: goTo(0), end: goTo(last)};
	return {
		question: {
			title: `Replay, ${isPlaying ? 'playing' : 'paused'}`,
			facts: [`Step ${groupDigits(cursor)} of ${groupDigits(last)}`, `Speed: ${director.speed}`],
		},
		choices: [],
		keys: {
			...keys,
			...Object.fromEntries(commands.map(({id, run}) => [id, run])),
			enter: toggle,
			escape: () => leave('start'),
			q: quit,
		},
		hints: [
			['←→', 'step'],
			['↑↓', 'round'],
			['Home End', 'ends'],
			['Space', isPlaying ? 'pause' : 'play'],
			['s', 'speed'],
			['c', 'recap'],
			['l', 'log'],
			['Esc', 'back'],
			['q', 'quit'],
		],
	};
}
