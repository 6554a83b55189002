import {useState, type ReactNode} from 'react';
import {clamp} from '../../../base/numbers.ts';
import {padEnd, widest} from '../../../base/width.ts';
import type {Field} from '../../../board/editing/field.ts';
import type {EditedLine} from '../../device/line-editing.ts';
import type {Rect} from '../../layout/geometry.ts';
import {BLANK, BOLD, DIM, line, lineWidth, spread, type Line} from '../../layout/style/spans.ts';
import {Block, Place} from '../parts/lines.tsx';
import {MARK_WIDTH} from '../parts/menu.tsx';
import {TypedLine} from '../parts/text-field.tsx';

/** Short labels line up at this width, and a longer one takes what it needs where the form is narrow. */
const USUAL_LABEL = 8;
const ROOM_FOR_VALUE = 13;

type Props = {
	readonly fields: readonly Field[];
	readonly cursor: string;
	readonly isActive: boolean;
	readonly typed: EditedLine | undefined;
	readonly at: Rect;
	readonly onPick: (field: Field) => void;
};

/** Labels and values. It is no `Menu`, which would take j and k for arrows. */
export function FormView({fields, cursor, isActive, typed, at, onPick}: Props): ReactNode {
	const index = fields.findIndex(({id}) => id === cursor);
	// It scrolls no more than it must, so that a click leaves the row under the pointer.
	const [scroll, setScroll] = useState(0);
	const first = clamp(clamp(scroll, index - at.height + 1, index), 0, Math.max(0, fields.length - at.height));
	if (first !== scroll) setScroll(first);

	const column = clamp(
		widest(fields.map(({label}) => label)),
		USUAL_LABEL,
		Math.max(USUAL_LABEL, at.width - MARK_WIDTH - ROOM_FOR_VALUE),
	);
	const labelOf = ({label}: Field): string => `${padEnd(label, column)} `;
	const shown = fields.slice(first, first + at.height);
	const row = (field: Field, down: number): Line => {
		const isChosen = isActive && field.id === cursor;
		const hasMore = down === at.height - 1 && first + at.height < fields.length;
		const mark = isChosen ? '❯' : down === 0 && first > 0 ? '↑' : hasMore ? '↓' : ' ';
		const label = line(`${mark} ${labelOf(field)}`, isChosen ? BOLD : DIM);
		if (isChosen && typed !== undefined) return label;
		const value = field.value || (field.placeholder ?? '');
		const style = isChosen ? {bold: true, inverse: true} : field.value === '' ? DIM : {};
		const plain = [...label, ...line(value, style)];
		const withUnit = field.value && field.unit ? [...plain, ...line(field.unit, DIM)] : plain;
		return spread(lineWidth(withUnit) <= at.width ? withUnit : plain, BLANK, at.width);
	};

	const indent = MARK_WIDTH + labelOf(fields[index]).length;
	return (
		<>
			<Block at={at} lines={shown.map(row)} onClick={click => onPick(shown[click.row])} />
			{typed !== undefined && (
				<Place at={{x: at.x + indent, y: at.y + index - first, width: at.width - indent}}>
					<TypedLine line={typed} width={at.width - indent} />
				</Place>
			)}
		</>
	);
}
