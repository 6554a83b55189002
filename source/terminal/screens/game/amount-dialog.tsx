import type {ReactNode} from 'react';
import {currencySign, currencyWord, moneyStyle} from '../../../base/money.ts';
import {widthOf} from '../../../base/width.ts';
import type {AmountPanel} from '../../../view/pages/game-panels.ts';
import type {Intent} from '../../../view/pages/page.ts';
import type {Rect} from '../../layout/geometry.ts';
import {WARNING} from '../../layout/style/palette.ts';
import {BLANK, line, paragraph} from '../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../parts/dialog.tsx';
import {Block, Place} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';

export const AMOUNT_DIALOG = {width: 40, height: 6};

type Props = {
	readonly panel: AmountPanel;
	readonly at: Rect;
	readonly currency: string;
	readonly take: (intent: Intent) => void;
};

export function AmountDialog({panel: {title, text, usual, problem = ''}, at, currency, take}: Props): ReactNode {
	const [first = BLANK, second = BLANK] = paragraph(problem, at.width - DIALOG_MARGINS, WARNING);
	// A sign or a word that follows its amounts labels the field instead.
	const {before, after} = moneyStyle(currency);
	const unit = after === '' ? currencyWord(currency) : currencySign(currency);
	const label = unit === '' ? before : `${unit}: `;
	const field = {x: at.x + 2 + widthOf(label), y: at.y + 2, width: at.width - DIALOG_MARGINS - widthOf(label)};
	return (
		<>
			<Block at={at} lines={dialogLines(title, [BLANK, line(label), first, second], at.width)} />
			<Place at={field}>
				<TextField
					value={text}
					placeholder={String(usual)}
					width={field.width}
					onChange={value => take({kind: 'set', id: 'amount', value})}
					onSubmit={() => take({kind: 'choose', id: 'confirm'})}
				/>
			</Place>
		</>
	);
}
