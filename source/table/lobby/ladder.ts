import {RUNGS, type BotLevel, type Rung} from '../../bots/bot.ts';
import {VOICES, type Voice} from '../match/seat.ts';
import {CHARACTERS} from './characters.ts';

/** Who plays a seat that a person has left. It is neither a gift to the others nor a reason to stay away. */
export const STAND_IN: Rung = '5';

export function isRung(level: BotLevel | undefined): level is Rung {
	return RUNGS.some(rung => rung === level);
}

/** From 1 to 8. */
export function rungNumber(rung: Rung): number {
	return RUNGS.indexOf(rung) + 1;
}

export function voiceOf(rung: Rung): Voice {
	return VOICES[RUNGS.indexOf(rung)];
}

export function rungName(rung: Rung): string {
	return CHARACTERS[voiceOf(rung)].name;
}

/** The wanted rung, or else the nearest one that is not at the table yet. */
export function freeRung(wanted: Rung, seated: ReadonlyArray<BotLevel | undefined>): Rung {
	const distance = (rung: Rung): number => Math.abs(rungNumber(rung) - rungNumber(wanted));
	const free = RUNGS.filter(rung => !seated.includes(rung));
	return free.toSorted((a, b) => distance(a) - distance(b)).at(0) ?? wanted;
}
