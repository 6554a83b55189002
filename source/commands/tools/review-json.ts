import {shareOfLuck} from '../../analysis/review/luck.ts';
import type {Review} from '../../analysis/review/reviewer.ts';
import type {Chances} from '../../table/match/adviser.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {describeBetter, describePlayed, describeTurningPoint} from '../../view/sentences/bots/review.ts';

function inSeatOrder(chances: Chances): Chances {
	return chances.slice(1);
}

/** Scripts depend on these fields. The parts that a stopped review did not reach are left out. */
export function reviewAsJson(game: GameRecord, review: Review): Record<string, unknown> {
	const {rounds, final, turningPoints, reports, fortunes, progress} = review;
	const {prompt} = game.state;
	return {
		rounds: rounds.map(({round, chances}) => ({round, chances: inSeatOrder(chances)})),
		final: inSeatOrder(final),
		players: game.seats.map(({name}) => ({name})),
		winners: prompt.kind === 'over' ? prompt.winners : [],
		complete: progress === 1,
		turningPoints: turningPoints?.map(point => ({
			round: point.round,
			step: point.cursor,
			player: point.player,
			kind: point.kind,
			text: describeTurningPoint(game, point),
			before: inSeatOrder(point.before),
			after: inSeatOrder(point.after),
		})),
		mistakes: reports
			?.flatMap(({mistakes}) => mistakes)
			.map(mistake => ({
				round: mistake.round,
				step: mistake.cursor,
				player: mistake.player,
				cost: mistake.cost,
				played: {text: describePlayed(game, mistake), chance: mistake.played.chance},
				better: {text: describeBetter(game, mistake), chance: mistake.better.chance},
				untilRound: mistake.untilRound,
			})),
		luck: fortunes && {
			share: shareOfLuck(fortunes),
			players: fortunes.map(({start, dice, decisions, end}) => ({start, dice, decisions, end})),
		},
	};
}
