/** Once a flag has changed, V8 refuses the cached code of Node's own modules. So this waits until start-up is over. */
const START_UP_MILLISECONDS = 500;

/** V8 lets a heap grow to four times what is in use before it collects, and a long game or a dozen screens make garbage quickly. */
export function keepHeapSmall(): void {
	const limitGrowth = async (): Promise<void> =>
		(await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
	setTimeout(() => void limitGrowth(), START_UP_MILLISECONDS).unref();
}
