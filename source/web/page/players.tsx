import {memo, type ReactNode} from 'react';
import {classes, colorOf} from '../parts/styling.ts';
import type {GamePicture} from '../pictures/picture.ts';
import {SetChip, Token} from './marks.tsx';
import {entriesOf} from './table.ts';

/** Everyone's cash, which no dialog ever covers. A phone leaves the rest to a screen reader. */
export const Players = memo(function Players(game: Pick<GamePicture, 'players' | 'asked' | 'you'>): ReactNode {
	const players = entriesOf(game.players);
	return (
		<ul
			className={classes('players', players.length > 4 && 'many', players.length > 2 && 'several')}
			aria-label="Players"
		>
			{players.map(([number, {name, cash, change, worth, chance, note, isLeading, isOut, deeds}]) => (
				<li
					key={number}
					className={classes(
						colorOf(number),
						number === game.asked && 'asked',
						isOut && 'out',
						number === game.you && 'you',
					)}
					aria-current={number === game.asked || undefined}
				>
					<Token player={number} />
					{isLeading && (
						<span className="star" role="img" aria-label="In the lead">
							★
						</span>
					)}
					<span className="who">{chance ?? name}</span>
					<span className="note">{[chance && name, note, worth && `worth ${worth}`].filter(Boolean).join(' · ')}</span>
					<b className="cash">{cash}</b>
					{change && (
						<span key={cash} className={classes('change', change.startsWith('+') ? 'gain' : 'loss')} aria-hidden="true">
							{change}
						</span>
					)}
					<span className="held" aria-hidden="true">
						{deeds.map(space => (
							<SetChip key={space} space={space} />
						))}
					</span>
				</li>
			))}
		</ul>
	);
});
