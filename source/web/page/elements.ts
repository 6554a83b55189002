/** An element of index.html. */
export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
	const found = document.getElementById(id);
	if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}`);
	return found;
}

/** A custom property of page.css. */
export function styleValue(name: string): string {
	return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** For a button that must leave the focus, and so the phone's keyboard, where it is. */
export function onPress(button: HTMLElement, action: () => void): void {
	button.addEventListener('mousedown', event => event.preventDefault());
	button.addEventListener('click', action);
}
