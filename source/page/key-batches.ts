import type {SendKeys} from './keys.ts';

const GAP_MILLISECONDS = 25;
/** As JSON, so many characters always fit in one message. */
const LONGEST_BATCH = 600;

/** Sends a key at once, and gathers those that follow closely, so that a spun wheel is never taken for a flood. */
export function inBatches(send: SendKeys): SendKeys {
	let gathered: string | undefined;
	const flush = (): void => {
		const batch = gathered;
		gathered = batch ? '' : undefined;
		if (!batch) return;
		send(batch);
		setTimeout(flush, GAP_MILLISECONDS);
	};

	return text => {
		const isIdle = gathered === undefined;
		const batch = (gathered ?? '') + text;
		if (batch.length > LONGEST_BATCH) return;
		gathered = batch;
		if (isIdle) flush();
	};
}
