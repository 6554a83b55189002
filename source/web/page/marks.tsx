import {memo, use, type ReactNode} from 'react';
import type {PageNote} from '../../view/pages/game-panels.ts';
import {classes, colorOf, variables} from '../parts/styling.ts';
import type {Told} from '../pictures/picture.ts';
import {SpacesContext, useTable} from './table.ts';

// The small marks that stand beside words.

/** A name always stands beside it, so a screen reader skips it. */
export function Token({player, token}: {readonly player: number | undefined; readonly token?: string}): ReactNode {
	const {game} = useTable().picture;
	return (
		<span className={classes('token', colorOf(player))} aria-hidden="true">
			{token ?? (player && game?.players[player]?.token)}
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
