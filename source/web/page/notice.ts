import {element} from './screen.ts';

export type NoticeButton = {readonly label: string; readonly choose: (code: string) => void};

type NoticeCard = {
	readonly words: string;
	readonly detail?: string;
	/** With this there is a field for a code, which starts with it. */
	readonly code?: string;
	/** The first is the usual one. */
	readonly choices?: readonly NoticeButton[];
};

const table = element('table', HTMLElement);
const cover = element('notice', HTMLElement);
const field = element('code', HTMLInputElement);

element('card', HTMLFormElement).addEventListener('submit', event => event.preventDefault());

function buttonFor({label, choose}: NoticeButton, index: number): HTMLButtonElement {
	const button = document.createElement('button');
	button.textContent = label;
	button.classList.toggle('primary', index === 0);
	button.addEventListener('click', () => choose(field.value));
	return button;
}

/** Covers the game with a card. No button takes the focus, where a key that was meant for the game would press it. */
export function showNotice({words, detail = '', code, choices = []}: NoticeCard): void {
	element('words', HTMLElement).textContent = words;
	element('detail', HTMLElement).textContent = detail;
	element('choices', HTMLElement).replaceChildren(...choices.map(buttonFor));
	field.value = code ?? '';
	field.hidden = code === undefined;
	cover.hidden = false;
	table.inert = true;
	element('typed', HTMLInputElement).blur();
	if (code !== undefined) field.focus();
}

export function hideNotice(): void {
	cover.hidden = true;
	table.inert = false;
}
