import {count} from '../../../base/words.ts';
import {stepValue} from '../../../view/start/house-rules.ts';

/** In seconds. 0 is for ever. */
const WAITS = [0, 30, 60, 120, 300, 600];

/** The host's next choice of how long the table waits before a bot stands in. */
export function nextStandInWait(seconds: number, direction: 1 | -1): number {
	return Number(stepValue({values: WAITS}, seconds, direction));
}

export function describeStandInWait(seconds: number): string {
	if (seconds === 0) return 'never';
	return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}
