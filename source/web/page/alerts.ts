import {useEffect, useRef} from 'react';
import type {GuestPicture} from '../pictures/picture.ts';
import {chime} from './bell.ts';
import {entriesOf} from './table.ts';

// How the page tells someone who is looking elsewhere that the table wants them.

/** The numbers of the lines of chat that other people have said. */
export function othersLines({chat = {}}: GuestPicture): number[] {
	return entriesOf(chat).flatMap(([id, {name, isOwn}]) => (name && !isOwn ? id : []));
}

/** Rings when the value changes to something. What was there on arriving is no news. */
function useChime(value: string | number | undefined, isMuted: boolean, kind: 'call' | 'chat'): void {
	const last = useRef(value);
	useEffect(() => {
		if (value !== last.current && value !== undefined && !isMuted) chime(kind);
		last.current = value;
	}, [value, isMuted, kind]);
}

export function useAlerts(picture: GuestPicture, unread: number, isMuted: boolean): void {
	const {call, game} = picture;
	const offer = game?.offers.at(-1);
	// An auction calls for each bid, and one ring is enough for it.
	const called = useRef<string>(undefined);
	useEffect(() => {
		const occasion = `${call} ${game?.round} ${call === 'Your turn' ? '' : game?.focus}`;
		if (call === undefined || occasion === called.current) return;
		called.current = occasion;
		if (!isMuted) chime('call');
	}, [call, game?.round, game?.focus, isMuted]);
	useChime(offer, isMuted, 'call');
	useChime(othersLines(picture).at(-1), isMuted, 'chat');

	const news = call ?? (offer === undefined ? game?.turn : 'An offer for you');
	useEffect(() => {
		document.title = `${unread > 0 ? `(${unread}) ` : ''}${news ? `${news} - ` : ''}Monopoly`;
		return () => void (document.title = 'Monopoly');
	}, [news, unread]);
}

/** A browser has the lock only over https, and lets go of it whenever the page is hidden. */
export function useWakeLock(): void {
	useEffect(() => {
		let lock: Promise<WakeLockSentinel | void> | undefined;
		const request = (): void => {
			if (!document.hidden && 'wakeLock' in navigator) lock = navigator.wakeLock.request().catch(() => {});
		};

		request();
		document.addEventListener('visibilitychange', request);
		return () => {
			document.removeEventListener('visibilitychange', request);
			void lock?.then(held => held?.release());
		};
	}, []);
}
