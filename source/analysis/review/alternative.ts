import {botOf, pass} from '../../bots/index.ts';
import {apply, playersOf, type Action, type GameEvent, type State} from '../../game/engine/index.ts';
import {SeededSource} from '../../game/random/seeded-source.ts';
import {eventsBetween, type GameRecord} from '../../table/match/record.ts';
import {settledChances} from './chances.ts';
import {isStillOpen, type PastDecision} from './decisions.ts';
import {atTable, rehearse, type Levels} from './rehearsal.ts';
import type {Work} from './work.ts';

/** Advice that hangs on a longer chain of deals than this is more than anyone could be asked to see. */
const MOST_TRADES = 2;

/** One way to deal with a matter: what happens, and where that leaves the game before any dice. */
export type Course = {readonly events: readonly GameEvent[]; readonly state: State};

/** A decision beside what the expert would have done, and how much better the estimate finds that. */
export type Comparison = PastDecision & {readonly played: Course; readonly better: Course; readonly gap: number};

/** The expert takes the player's place, and the game's own bots answer it. It also bids for the other people, who turn down any offer. */
function* expertsCourse(game: GameRecord, levels: Levels, {player, from}: PastDecision): Work<Course> {
	const opening = game.steps[from].state;
	const events: GameEvent[] = [];
	const dice = new SeededSource({number: from, dice: []});
	const {draft, situation} = rehearse({board: game.board, state: opening}, dice, events);
	const seated = atTable(situation, levels);
	const withoutOffers = {...seated, muted: playersOf(opening)};
	const answer = (): Action => {
		const {prompt} = draft.state;
		const level = levels[prompt.player];
		if (level) return botOf(level).decide(seated).action;
		if (prompt.kind === 'trade' && prompt.player !== player) return pass(prompt.player);
		const trades = events.filter(({kind}) => kind === 'traded').length;
		return botOf('expert').decide(trades < MOST_TRADES ? seated : withoutOffers).action;
	};

	do {
		const action = answer();
		yield 0;
		if (action.kind === 'roll') break;
		apply(draft, action);
	} while (isStillOpen(opening, draft.state));

	return {events, state: draft.state};
}

export function* compareWithExpert(game: GameRecord, levels: Levels, decision: PastDecision): Work<Comparison> {
	const {player, from, to} = decision;
	const played = {events: eventsBetween(game, from, to), state: game.steps[to].state};
	const better = yield* expertsCourse(game, levels, decision);
	const chanceAfter = ({state}: Course): number => settledChances({board: game.board, state})[player];
	return {...decision, played, better, gap: chanceAfter(better) - chanceAfter(played)};
}
