import {useId, useState, type ReactNode} from 'react';
import {Icon} from '../parts/icons.tsx';
import type {AmountPicture} from '../pictures/picture.ts';
import {useTable} from './table.ts';

/** A field's text. What is typed stands until the host has heard it, and then the host's word does. */
export function useField(field: string, heard: string): readonly [text: string, type: (text: string) => void] {
	const {isUpToDate, take} = useTable();
	const [typed, setTyped] = useState<string>();
	const type = (text: string): void => {
		setTyped(text);
		take({kind: 'set', id: field, value: text});
	};

	return [isUpToDate ? heard : (typed ?? heard), type];
}

/** No board has larger amounts. */
const MOST_DIGITS = 12;

export function AmountField({
	amount,
	onEnter,
}: {
	readonly amount: AmountPicture;
	readonly onEnter?: () => void;
}): ReactNode {
	const {field, label, usual, step, most, sign} = amount;
	const [text, type] = useField(field, amount.text);
	// Leaving out a point or a letter would make another amount than was meant, so it stays until it is mended.
	const [mistyped, setMistyped] = useState<string>();
	const enter = (typed: string): void => {
		const isWhole = /^\d*$/.test(typed);
		setMistyped(isWhole ? undefined : typed);
		type(isWhole ? typed : '');
	};

	const id = useId();
	const value = text === '' ? usual : Number(text);
	const stepBy = (change: number) => (): void => enter(String(Math.max(0, Math.min(most, value + change))));
	return (
		<div className="amount">
			<label htmlFor={id}>{label}</label>
			<button type="button" className="button" aria-label={`${step} less`} onClick={stepBy(-step)}>
				<Icon name="less" />
			</button>
			<span className="entry">
				<span aria-hidden="true">{sign}</span>
				<input
					id={id}
					inputMode="numeric"
					autoComplete="off"
					enterKeyHint="done"
					maxLength={MOST_DIGITS}
					placeholder={String(usual)}
					value={mistyped ?? text}
					onChange={({target}) => enter(target.value)}
					onFocus={({target}) => target.select()}
					onKeyDown={({key}) => key === 'Enter' && mistyped === undefined && onEnter?.()}
				/>
			</span>
			<button type="button" className="button" aria-label={`${step} more`} onClick={stepBy(step)}>
				<Icon name="more" />
			</button>
			{(mistyped !== undefined || value > most) && (
				<p className="warning" role="alert">
					{mistyped === undefined ? amount.tooMuch : 'Type digits alone.'}
				</p>
			)}
		</div>
	);
}
