import {useState, type ReactNode} from 'react';
import {currencySign, moneyStyle} from '../../../base/money.ts';
import {clamp, readWholeNumber} from '../../../base/numbers.ts';
import {widthOf} from '../../../base/width.ts';
import {useKeys} from '../../device/context.ts';
import {centered, type Rect} from '../../layout/geometry.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, line, paragraph} from '../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from './dialog.tsx';
import {BACK, type Hint} from './hints.ts';
import {Block, Place} from './lines.tsx';
import {TextField} from './text-field.tsx';

export const AMOUNT_HINTS: readonly Hint[] = [['0-9', 'type'], ['↑↓', 'more or less'], ['Enter', 'confirm'], BACK];

export const AMOUNT_DIALOG = {width: 40, height: 6};

type Props = {
	readonly title: string;
	readonly within: Rect;
	readonly currency: string;
	/** Shown until something is typed, and where the arrows start from. */
	readonly usual: number;
	readonly typed?: string;
	readonly step: number;
	readonly most: number;
	/** Gives the reason if the amount will not do. */
	readonly onSubmit: (amount: number) => string | undefined;
};

/** Asks for an amount, which can be typed or reached with the arrows. */
export function AmountDialog({title, within, currency, usual, typed = '', step, most, onSubmit}: Props): ReactNode {
	const [{text, problem}, setField] = useState({text: typed, problem: ''});
	const setText = (next: string): void => setField({text: next, problem: ''});
	const setProblem = (next: string): void => setField({text, problem: next});
	const amount = text === '' ? usual : readWholeNumber(text.trim(), moneyStyle(currency).thousands);
	useKeys(({name}) => {
		if (name !== 'up' && name !== 'down') return;
		setText(String(clamp((amount ?? usual) + (name === 'up' ? step : -step), 0, most)));
	});

	const at = centered(AMOUNT_DIALOG, within);
	const [first = BLANK, second = BLANK] = paragraph(problem, at.width - DIALOG_MARGINS, WARNING);
	// A sign that follows its amounts labels the field instead.
	const label = moneyStyle(currency).after === '' ? moneyStyle(currency).before : `${currencySign(currency)}: `;
	const field = {x: at.x + 2 + widthOf(label), y: at.y + 2, width: at.width - DIALOG_MARGINS - widthOf(label)};
	return (
		<>
			<Block at={at} lines={dialogLines(title, [BLANK, line(label), first, second], at.width)} />
			<Place at={field}>
				<TextField
					value={text}
					placeholder={String(usual)}
					width={field.width}
					onChange={setText}
					onSubmit={() => setProblem(amount === undefined ? 'Type a whole amount.' : (onSubmit(amount) ?? ''))}
				/>
			</Place>
		</>
	);
}
