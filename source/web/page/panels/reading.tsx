import {useEffect, useRef, type ReactNode} from 'react';
import {classes} from '../../parts/styling.ts';
import {Sentence, SetChip, Token} from '../marks.tsx';
import {useTable} from '../table.ts';
import {DeedRow, type Showing} from './parts.tsx';

// The panels that only show something.

export function Text({panel: {terms = [], points = [], paragraphs = []}}: Showing<'text'>): ReactNode {
	return (
		<>
			{terms.length > 0 && (
				<dl className="terms">
					{terms.map(([term, meaning]) => (
						<div key={term}>
							<dt>{term}</dt>
							<dd>{meaning}</dd>
						</div>
					))}
				</dl>
			)}
			{[...points, ...paragraphs].map(text => (
				<p key={text}>{text}</p>
			))}
		</>
	);
}

export function Figures({panel: {sections}}: Showing<'figures'>): ReactNode {
	const {spaces} = useTable().board;
	return sections.map((rows, at) => (
		<ul key={at} className="rows">
			{rows.map(({label, value, space, tone, isTotal}, row) => (
				<li key={row} className={classes(isTotal && 'total')}>
					{space !== undefined && <SetChip space={space} />}
					<span className="grow">{space === undefined ? label : `${spaces[space].name}: ${label}`}</span>
					<b className={tone}>{value}</b>
				</li>
			))}
		</ul>
	));
}

export function Log({panel: {entries}}: Showing<'log'>): ReactNode {
	const end = useRef<HTMLDivElement>(null);
	useEffect(() => {
		end.current?.scrollIntoView();
	}, []);
	return (
		<>
			{entries.map((told, at) => (
				<Sentence key={at} told={told} />
			))}
			<div ref={end} />
		</>
	);
}

export function Deeds({panel: {players, forSale}}: Showing<'deeds'>): ReactNode {
	const pictures = useTable().picture.game?.players ?? {};
	const group = (key: number, heading: ReactNode, deeds: readonly number[]): ReactNode => (
		<div key={key}>
			<h3>{heading}</h3>
			{deeds.length === 0 && <p className="quiet">Nothing yet.</p>}
			<ul className="holdings">
				{deeds.map(space => (
					<DeedRow key={space} space={space} />
				))}
			</ul>
		</div>
	);
	return (
		<div className="groups">
			{players.map(player => {
				const {name, worth, deeds} = pictures[player];
				const heading = (
					<>
						<Token player={player} />
						<span className="grow">{name}</span>
						{worth && <span className="quiet">worth {worth}</span>}
					</>
				);
				return group(player, heading, deeds);
			})}
			{forSale.length > 0 && group(0, 'For sale, at these prices', forSale)}
		</div>
	);
}

export function Invitation({panel: {waysIn, qr}}: Showing<'invitation'>): ReactNode {
	return (
		<>
			{qr && (
				<svg className="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label="The link as a QR code">
					<path d={qr.path} />
				</svg>
			)}
			{waysIn.map(({label, text}) => (
				<div key={label}>
					<h3>{label}</h3>
					<code>{text}</code>
				</div>
			))}
		</>
	);
}
