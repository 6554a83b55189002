import v8 from 'node:v8';

/** V8 lets a heap grow to four times what is in use before it collects, and a dozen screens make garbage quickly. */
export function keepHeapSmall(): void {
	v8.setFlagsFromString('--heap-growing-percent=30');
}
