import type {ReactNode} from 'react';
import type {PanelPicture} from '../../pictures/picture.ts';
import {Checklist, Estate, Offer, Trade} from './business.tsx';
import {Recap, Review} from './charts.tsx';
import {Deeds, Figures, Invitation, Log, Text} from './reading.tsx';

function contentsOf(panel: PanelPicture): ReactNode {
	switch (panel.kind) {
		case 'text':
			return <Text panel={panel} />;
		case 'figures':
			return <Figures panel={panel} />;
		case 'log':
			return <Log panel={panel} />;
		case 'deeds':
			return <Deeds panel={panel} />;
		case 'invitation':
			return <Invitation panel={panel} />;
		case 'offer':
			return <Offer panel={panel} />;
		case 'trade':
			return <Trade panel={panel} />;
		case 'estate':
			return <Estate panel={panel} />;
		case 'checklist':
			return <Checklist panel={panel} />;
		case 'recap':
			return <Recap panel={panel} />;
		case 'chart':
			return <Review panel={panel} />;
		// These two stand with their buttons.
		case 'amount':
		case 'name':
			return null;
	}
}

/** What a page shows besides its question and its answers. It takes the board's place. */
export function PanelView({panel}: {readonly panel: PanelPicture}): ReactNode {
	const title = 'title' in panel ? panel.title : undefined;
	return (
		<section className={`panel of-${panel.kind}`} tabIndex={0} aria-label={title ?? 'Details'}>
			{title && <h2>{title}</h2>}
			{contentsOf(panel)}
		</section>
	);
}
