import {range, sumBy} from '../../source/base/numbers.ts';
import {isWhole} from '../../source/bots/estate.ts';
import {botOf, quoteFrom, type Bot, type Rung, type Situation} from '../../source/bots/index.ts';
import {netCash} from '../../source/bots/trading.ts';
import {apply, deedAt, NOTHING, propertiesOf, refuseTerms} from '../../source/game/engine/index.ts';
import {deriveSeed} from '../../source/game/random/streams.ts';
import {BotTable} from '../lib/bot-table.ts';
import {boardAt, botFor} from './duels.ts';

const LAST_ROUND = 16;
const [RUNG, RIVAL] = [1, 2];
/** On Classic, the yellow streets and all beyond them. */
const DEAR_STREET = 260;

/** What a person across the table could notice of a bot. */
export type Habit = 'houses' | 'bidLimit' | 'cashAfterBuilding' | 'dearStreets' | 'railroads' | 'markup' | 'rivalSets';
export type Sighting = readonly [habit: Habit, figure: number];

/** What it holds as the watch ends, and what it would ask for each deed against the least that it would take. */
function sightingsAtEnd(situation: Situation, bot: Bot): Sighting[] {
	const {board, state, facts} = situation;
	const spaces = propertiesOf(state, RUNG);
	const deeds = spaces.map(space => deedAt(board, space));
	const sets = facts.streets.filter(group => isWhole(situation, RUNG, group));
	const talking: Situation = {...situation, talks: {people: [RIVAL], steps: [{state}], cursor: 0}};
	const prices = spaces.flatMap((space): Sighting[] => {
		const trade = {from: RIVAL, to: RUNG, give: NOTHING, get: {...NOTHING, deeds: [space]}};
		const least = refuseTerms(situation, trade) ? undefined : bot.priceToAccept(situation, trade);
		const asked = least && quoteFrom(bot, talking, trade);
		if (!least || !asked) return [];
		const {price} = deedAt(board, space);
		const markup: Sighting = ['markup', netCash(asked.trade) / netCash(least)];
		const isDear =
			price >= DEAR_STREET && state.mortgaged[space] === 0 && !isWhole(situation, RUNG, facts.groupAt[space]);
		return isDear ? [markup, ['dearStreets', netCash(least) / price]] : [markup];
	});
	return [
		['railroads', deeds.filter(({rentBy}) => rentBy !== 'houses').length],
		['rivalSets', facts.streets.filter(group => isWhole(situation, RIVAL, group)).length],
		...prices,
		...sets.map(({spaces: set}): Sighting => ['houses', sumBy(set, space => state.houses[space])]),
	];
}

function watchGame(bot: Bot, seed: number): Sighting[] {
	const bots = [bot, botOf('normal')];
	const table = BotTable.begin(boardAt({board: 'classic', preset: 'quick'}, 2), bots, seed);
	const {state, situation} = table;
	const sightings: Sighting[] = [];
	let builtIn = 0;
	while (table.isOn(LAST_ROUND)) {
		const {prompt} = state;
		const {action, reason} = bots[prompt.player - 1].decide(situation);
		if (prompt.player === RUNG) {
			if (action.kind === 'build') builtIn = state.turns;
			if (prompt.kind === 'auction' && reason?.kind === 'pastLimit')
				sightings.push(['bidLimit', (reason.figure ?? 0) / deedAt(situation.board, prompt.space).price]);
			if (prompt.kind === 'end' && action.kind === 'pass' && builtIn === state.turns)
				sightings.push(['cashAfterBuilding', state.cash[RUNG]]);
		}

		apply(table.game, action);
	}

	return table.isOn(Infinity) ? [...sightings, ...sightingsAtEnd(situation, bot)] : sightings;
}

/** Watches the rung in the games with these numbers, each against the normal bot. */
export function watchHabits(rung: Rung, first: number, end: number): Sighting[] {
	return range(first, end).flatMap(number => watchGame(botFor(rung), deriveSeed(1, number)));
}
