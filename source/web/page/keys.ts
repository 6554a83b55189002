import {useEffect, useEffectEvent, useRef} from 'react';
import type {GuestTable} from './table.ts';

// The terminal's keys, for a laptop. In a field, every key but Escape is the field's.

type KeyActions = {readonly walk: (by: 1 | -1) => void; readonly openChat: () => void; readonly escape: () => boolean};

const NAMES: Readonly<Record<string, string>> = {
	ArrowLeft: 'left',
	ArrowRight: 'right',
	ArrowUp: 'up',
	ArrowDown: 'down',
	Home: 'home',
	End: 'end',
};

const WORD_MILLISECONDS = 1500;

function buttonsOnOffer(): HTMLElement[] {
	return [...document.querySelectorAll<HTMLElement>('.panel .button, .dock .button')];
}

function usualButton(): HTMLElement | undefined {
	const inDock = (selector: string): HTMLElement | undefined =>
		document.querySelector<HTMLElement>(`.dock ${selector}`) ?? undefined;
	return inDock('.main') ?? inDock('[data-usual]') ?? inDock('.back');
}

function moveFocus(by: 1 | -1): void {
	const buttons = buttonsOnOffer();
	const focused = buttons.findIndex(button => button === document.activeElement);
	const from = focused === -1 ? buttons.findIndex(button => button === usualButton()) : focused;
	buttons.at((from + by) % buttons.length)?.focus();
}

export function useKeys({picture: {dialog}, send, take}: GuestTable, {walk, openChat, escape}: KeyActions): void {
	const letterAt = useRef(-Infinity);
	const hear = useEffectEvent((event: KeyboardEvent): void => {
		const {key, target, repeat} = event;
		if (event.ctrlKey || event.metaKey || event.altKey) return;
		if (target instanceof HTMLInputElement) return key === 'Escape' ? target.blur() : undefined;
		const name = NAMES[key] ?? key.toLowerCase();
		const isOnButton = target instanceof HTMLButtonElement;
		const isReplay = dialog.buttons.some(({id}) => id === 'stepOn');
		// A held Enter must not run on into the next prompt.
		if (name === 'enter' && repeat) return event.preventDefault();
		// Nor is the Enter after a word that was meant for the chat an answer.
		const endsWord = name === 'enter' && dialog.isPrompt && event.timeStamp - letterAt.current < WORD_MILLISECONDS;
		letterAt.current = /^\p{L}$/u.test(key) && dialog.isPrompt ? event.timeStamp : -Infinity;
		if (endsWord) return event.preventDefault();
		if (name === 'enter' && !isOnButton) usualButton()?.click();
		else if (name === 'escape') return escape() ? undefined : take({kind: 'back'});
		else if (name === '/') openChat();
		else if ((name === 'up' || name === 'down') && !isReplay && dialog.buttons.length > 0)
			moveFocus(name === 'up' ? -1 : 1);
		else if ((name === 'left' || name === 'right') && dialog.isPrompt) walk(name === 'left' ? -1 : 1);
		else if ((key in NAMES || key.length === 1) && !repeat && !(key === ' ' && isOnButton)) {
			const {screen, step, page} = dialog;
			return void send({kind: 'key', key: name, seen: {screen, step, page}});
		} else return;
		event.preventDefault();
	});
	useEffect(() => {
		addEventListener('keydown', hear);
		return () => removeEventListener('keydown', hear);
	}, []);
}

/** When the button that had the focus has gone, hands it to the new question, so that a keyboard or a screen reader is not lost. */
export function useFocusFollowing(place: string): void {
	useEffect(() => {
		if (document.activeElement !== document.body) return;
		const places = ['.dock input', '.panel', '.tray'].map(selector => document.querySelector<HTMLElement>(selector));
		places.find(Boolean)?.focus({preventScroll: true});
	}, [place]);
}
