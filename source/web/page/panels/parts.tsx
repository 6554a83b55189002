import type {ReactNode} from 'react';
import type {PanelPicture} from '../../pictures/picture.ts';
import {useTable} from '../table.ts';

export type Showing<Kind extends PanelPicture['kind']> = {readonly panel: Extract<PanelPicture, {kind: Kind}>};

/** A deed on a line, with what stands on it and what landing there costs, or else its price. */
export function DeedRow({space, showsPrice}: {readonly space: number; readonly showsPrice?: boolean}): ReactNode {
	const {board, picture} = useTable();
	const {caption, houses = 0, hasHotel, isMortgaged} = picture.game?.cells[space] ?? {};
	const {name, color, figures} = board.spaces[space];
	const built = hasHotel ? 'hotel' : houses > 0 && `${houses} ${houses === 1 ? 'house' : 'houses'}`;
	const price = showsPrice && (isMortgaged ? 'mortgaged' : `price ${figures?.[0].value}`);
	const remark = [built, price].filter(Boolean).join(' · ');
	return (
		<li style={{borderColor: color}}>
			{name}
			{!showsPrice && <b>{caption}</b>}
			{remark && <span className="quiet">{remark}</span>}
		</li>
	);
}
