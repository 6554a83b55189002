const farewells = new Set<() => Promise<void>>();

/** For brief work that a fatal signal must wait for, such as giving guests their terminals back. Gives the way to withdraw it. */
export function beforeDying(farewell: () => Promise<void>): () => void {
	farewells.add(farewell);
	return () => farewells.delete(farewell);
}

/** At once, if there are none. */
export function afterFarewells(die: () => void): void {
	if (farewells.size === 0) die();
	else void Promise.allSettled([...farewells].map(farewell => farewell())).then(die);
}
