import type {ReactNode} from 'react';
import type {PanelPicture} from '../../pictures/picture.ts';
import {SetChip} from '../marks.tsx';
import {useTable} from '../table.ts';

export type Showing<Kind extends PanelPicture['kind']> = {readonly panel: Extract<PanelPicture, {kind: Kind}>};

/** A deed on a line, with what stands on it and what landing there costs, or else its price. */
export function DeedRow({space, showsPrice}: {readonly space: number; readonly showsPrice?: boolean}): ReactNode {
	const {board, picture} = useTable();
	const {caption, houses = 0, hasHotel, isMortgaged} = picture.game?.cells[space] ?? {};
	return (
		<li>
			<SetChip space={space} />
			<span className="grow">{board.spaces[space].name}</span>
			<span className="quiet">
				{hasHotel ? 'hotel' : houses > 0 && `${houses} ${houses === 1 ? 'house' : 'houses'}`}
			</span>
			{showsPrice && (
				<span className="quiet">{isMortgaged ? 'mortgaged' : `price ${board.spaces[space].figures?.[0].value}`}</span>
			)}
			{!showsPrice && <b>{caption}</b>}
		</li>
	);
}
