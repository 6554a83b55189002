export function groupDigits(value: number): string {
	return String(value).replaceAll(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 house", "2 houses". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
	return `${groupDigits(amount)} ${amount === 1 ? noun : plural}`;
}

/** "a, b and c". */
export function list(items: ReadonlyArray<string | number>, conjunction = 'and'): string {
	if (items.length < 2) return items.join('');
	return `${items.slice(0, -1).join(', ')} ${conjunction} ${items[items.length - 1]}`;
}

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

export function percent(share: number, decimals = 0): string {
	return `${(share * 100).toFixed(decimals)}%`;
}

/** "2 players", or "2 to 6 players". */
export function countRange(least: number, most: number, noun: string): string {
	return least === most ? count(most, noun) : `${least} to ${count(most, noun)}`;
}

/** "1st", "2nd", for places up to the twentieth. */
export function ordinal(place: number): string {
	return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
