import {memo, use, type ReactNode} from 'react';
import type {PageNote} from '../../view/pages/game-panels.ts';
import {classes, colorOf, variables} from '../parts/styling.ts';
import type {Told} from '../pictures/picture.ts';
import {SpacesContext, useTable} from './table.ts';

// The small marks that stand beside words.

/** An emoji has colours of its own, which could be lost against its player's. */
export function isEmoji(token: string): boolean {
	return /\p{Emoji_Presentation}|\uFE0F/u.test(token);
}

/** A name always stands beside it, so a screen reader skips it. */
export function Token({player, token}: {readonly player: number | undefined; readonly token?: string}): ReactNode {
	const {game} = useTable().picture;
	const mark = token ?? game?.players[player ?? 0]?.token ?? '';
	return (
		<span className={classes('token', colorOf(player), isEmoji(mark) && 'emoji')} aria-hidden="true">
			{mark}
		</span>
	);
}

export function SetChip({space}: {readonly space: number}): ReactNode {
	const {color} = use(SpacesContext)[space];
	return color && <span className="set-chip" style={variables({'--set': color})} />;
}

export function Notes({notes}: {readonly notes: readonly PageNote[]}): ReactNode {
	return (
		<div className="notes" aria-live="polite">
			{notes.map(({text, isWarning}) => (
				<p key={text} className={isWarning ? 'warning' : undefined}>
					{text}
				</p>
			))}
		</div>
	);
}

export const Sentence = memo(function Sentence({told: {player, text}}: {readonly told: Told}): ReactNode {
	return <p className={classes('sentence', colorOf(player))}>{text}</p>;
});
