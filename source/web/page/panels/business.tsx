import type {ReactNode} from 'react';
import {classes} from '../../parts/styling.ts';
import type {EstateRowPicture} from '../../pictures/picture.ts';
import {ChoiceButton, SettlingButton} from '../buttons.tsx';
import {AmountField} from '../fields.tsx';
import {Notes, SetChip} from '../marks.tsx';
import {useTable} from '../table.ts';
import {DeedRow, type Showing} from './parts.tsx';

// The panels of building, mortgaging and trading.

export function Offer({panel: {sides, notes}}: Showing<'offer'>): ReactNode {
	return (
		<>
			<div className="groups">
				{sides.map(({heading, deeds, others}) => (
					<div key={heading} className="side">
						<h3>{heading}</h3>
						<ul className="holdings">
							{others.map(text => (
								<li key={text}>{text}</li>
							))}
							{deeds.map(space => (
								<DeedRow key={space} space={space} showsPrice />
							))}
							{others.length + deeds.length === 0 && <li className="quiet">Nothing</li>}
						</ul>
					</div>
				))}
			</div>
			<Notes notes={notes} />
		</>
	);
}

export function Trade({panel: {sides, notes}}: Showing<'trade'>): ReactNode {
	const {board, picture} = useTable();
	return (
		<>
			<div className="groups">
				{sides.map(({heading, items, cash}) => (
					<div key={heading} className="side" role="group" aria-label={heading}>
						<h3>{heading}</h3>
						<div className="chips">
							{items.map(({space, ...item}) => {
								const label = space === undefined ? item.label : board.spaces[space].shortNames[1];
								const detail = picture.game?.cells[space ?? -1]?.isMortgaged ? 'mtg' : item.detail;
								return <ChoiceButton key={item.id} choice={{...item, space, label, detail, player: undefined}} />;
							})}
						</div>
						<AmountField amount={cash} />
					</div>
				))}
			</div>
			<Notes notes={notes} />
		</>
	);
}

function Step({
	space,
	words,
	value,
}: {
	readonly space: number;
	readonly words: EstateRowPicture['up'];
	readonly value: 1 | -1;
}): ReactNode {
	const {board, take} = useTable();
	if (!words) return <span />;
	const [verb, amount] = words;
	return (
		<SettlingButton
			className={value === 1 ? 'spend' : undefined}
			aria-label={`${verb} ${amount}, ${board.spaces[space].name}`}
			onPress={() => take({kind: 'set', id: `${space}`, value})}
		>
			<span>{verb}</span> <span className="detail">{amount}</span>
		</SettlingButton>
	);
}

export function Estate({panel: {rows, remark}}: Showing<'estate'>): ReactNode {
	const {spaces} = useTable().board;
	return (
		<>
			<ul className="estate">
				{rows.map(({space, standing, down, up, isChanged}) => (
					<li key={space} className={classes(isChanged && 'changed')}>
						<SetChip space={space} />
						<span className="grow">
							<b>{spaces[space].shortNames[2]}</b>
							<span className="quiet">{standing}</span>
						</span>
						<Step space={space} words={down} value={-1} />
						<Step space={space} words={up} value={1} />
					</li>
				))}
			</ul>
			<Notes notes={[remark]} />
		</>
	);
}

export function Checklist({panel: {items, outcome, footnote}}: Showing<'checklist'>): ReactNode {
	return (
		<>
			<div className="chips">
				{items.map(item => (
					<ChoiceButton key={item.id} choice={item} />
				))}
			</div>
			<Notes notes={[outcome, {text: footnote}]} />
		</>
	);
}
