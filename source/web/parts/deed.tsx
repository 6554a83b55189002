import {memo, type ReactNode} from 'react';
import type {CellPicture, SpacePicture} from '../pictures/picture.ts';
import {classes, variables} from './styling.ts';

type DeedProps = {readonly face: SpacePicture; readonly cell: Pick<CellPicture, 'status' | 'current'>};

/** A space's card, on a screen or on paper. Each has its own styles for it. */
export const Deed = memo(function Deed({face, cell}: DeedProps): ReactNode {
	return (
		<article className="deed" style={variables({'--set': face.color, '--set-ink': face.ink})} aria-label={face.name}>
			<h2>{face.name}</h2>
			{cell.status && <p className="status">{cell.status}</p>}
			{face.text && <p className="text">{face.text}</p>}
			{face.figures && (
				<dl>
					{face.figures.map(({label, short, value, isLand}, at) => (
						<div key={label} className={classes(at === cell.current && 'current', isLand && 'land')}>
							<dt>
								<span className="full">{label}</span>
								<span className="short" aria-hidden="true">
									{short}
								</span>
							</dt>
							<dd>{value}</dd>
						</div>
					))}
				</dl>
			)}
		</article>
	);
});
