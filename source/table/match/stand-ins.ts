import type {BotLevel} from '../../bots/bot.ts';
import type {Match} from './match.ts';
import type {Step} from './timeline.ts';

/** A bot that plays for a person for now, from the step `since`. The seat stays the person's, and no save holds this. */
export type StandIn = {readonly bot: BotLevel; readonly since: number};

/** The bot that holds the seat, or that stands in for the person who does. */
export function botPlaying({seats, standIns}: Pick<Match, 'seats' | 'standIns'>, player: number): BotLevel | undefined {
	return seats[player - 1].bot ?? standIns.get(player)?.bot;
}

/** The marks of a step that is played for a person. All but the first are sequels, so that one undo takes back the lot. */
export function standInMarks({steps, cursor}: Match, {since}: StandIn): Pick<Step, 'isStandIn' | 'isSequel'> {
	for (let index = cursor; index > since; index--) if (steps[index].isStandIn) return {isStandIn: true, isSequel: true};
	return {isStandIn: true};
}
