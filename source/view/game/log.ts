import {money} from '../../base/money.ts';
import {sumBy} from '../../base/numbers.ts';
import {list} from '../../base/words.ts';
import {deedAt, type EventOf} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import type {Step} from '../../table/match/timeline.ts';
import {narrateOnScreen} from '../sentences/bots/voices.ts';
import {narrate, narrateOpening, type Sentence} from '../sentences/events.ts';
import {listBuildings} from '../sentences/spaces.ts';
import {nameOf, placeOf} from '../sentences/table.ts';

type Building = EventOf<'built'>;

function numbered(sentences: readonly Sentence[], step: number): Sentence[] {
	return sentences.map(sentence => ({...sentence, step}));
}

/** The building that a step did, if it did nothing else. */
function builtIn({events}: Step): Building | undefined {
	const [first, ...rest] = events;
	return first?.kind === 'built' && rest.every(({kind}) => kind === 'paid') ? first : undefined;
}

/** "Ann built 9 houses on the orange set for $900". */
function narrateBuilding(game: GameRecord, builds: readonly Building[]): Sentence {
	const {board} = game;
	const [{player}] = builds;
	const spaces = [...new Set(builds.map(({space}) => space))];
	const sets = [...new Set(spaces.map(space => deedAt(board, space).group))].filter(group => group !== undefined);
	const where =
		spaces.length > 1 && sets.length > 0
			? `the ${list(sets)} ${sets.length > 1 ? 'sets' : 'set'}`
			: list(spaces.map(space => placeOf(game, space)));
	const levels = builds.map(({houses}) => houses);
	const cost = money(
		board,
		sumBy(builds, ({price}) => price),
	);
	const clause = `${nameOf(game, player)} built ${listBuildings(board, levels)} on ${where} for ${cost}`;
	return {player, kind: 'built', clause, text: `${clause}.`};
}

/** The sentences of each step that has any, with the newest step first, until there are enough. A run of building is one. */
export function logOf(
	game: GameRecord,
	history: Iterable<Step>,
	length: number,
	known?: Map<Step, Sentence[]>,
): Sentence[][] {
	const entries: Array<{readonly sentences: Sentence[]; readonly index: number; readonly builds: Building[]}> = [];
	let [index, count] = [game.cursor, 0];
	let run: Building[] = [];
	for (const step of history) {
		const built = builtIn(step);
		if (built && built.player === run.at(0)?.player) run.unshift(built);
		else {
			const sentences =
				known?.get(step) ??
				numbered(index === 0 ? narrateOpening(game, step) : narrateOnScreen(game, step, index), index);
			known?.set(step, sentences);
			run = built ? [built] : [];
			if (sentences.length > 0) entries.push({sentences, index, builds: run});
			count += sentences.length;
		}

		index--;
		if (count >= length) break;
	}

	return entries.map(({builds, ...entry}) =>
		builds.length > 1 ? numbered([narrateBuilding(game, builds)], entry.index) : entry.sentences,
	);
}

export function freshSteps(game: GameRecord, history: Iterable<Step>): number {
	let steps = 0;
	let builder: number | undefined;
	for (const step of history) {
		const joinsRun = builder !== undefined && builder === builtIn(step)?.player;
		builder = builtIn(step)?.player;
		if (!joinsRun && narrate(game, step).length > 0) steps++;
		if (step.events.some(event => event.kind === 'rolled')) break;
	}

	return steps;
}
