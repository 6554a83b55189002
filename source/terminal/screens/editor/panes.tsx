// What can stand beside the board in the editor: the form, a question in its place, and the commands.
import {useState, type ReactNode} from 'react';
import {clamp} from '../../../base/numbers.ts';
import {padEnd, widest} from '../../../base/width.ts';
import type {Field} from '../../../board/editing/field.ts';
import {useSameTarget} from '../../device/click-targets.ts';
import type {EditedLine} from '../../device/line-editing.ts';
import type {Rect} from '../../layout/geometry.ts';
import {BLANK, BOLD, DIM, line, lineWidth, spread, type Line} from '../../layout/style/spans.ts';
import {Block, Place} from '../parts/lines.tsx';
import {MARK_WIDTH, PlacedMenu} from '../parts/menu.tsx';
import {TextField, TypedLine} from '../parts/text-field.tsx';
import {withCtrl, type ListedCommand} from './commands.ts';
import type {EditorQuestion} from './editor-state.ts';

/** Short labels line up at this width, and a longer one takes what it needs where the form is narrow. */
const USUAL_LABEL = 8;
const ROOM_FOR_VALUE = 13;

type FormProps = {
	readonly fields: readonly Field[];
	readonly cursor: string;
	readonly isActive: boolean;
	readonly typed: EditedLine | undefined;
	readonly at: Rect;
	readonly onPick: (field: Field) => void;
};

/** The first row to show. It scrolls no more than it must, so that a click leaves the row under the pointer. */
export function useScroll(index: number, rows: number, total: number): number {
	const [scroll, setScroll] = useState(0);
	const first = clamp(clamp(scroll, index - rows + 1, index), 0, Math.max(0, total - rows));
	if (first !== scroll) setScroll(first);
	return first;
}

/** Labels and values. It is no `Menu`, which would take j and k for arrows. */
export function FormView({fields, cursor, isActive, typed, at, onPick}: FormProps): ReactNode {
	const index = fields.findIndex(({id}) => id === cursor);
	const first = useScroll(index, at.height, fields.length);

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

type QuestionProps = {
	readonly question: EditorQuestion;
	readonly at: Rect;
	readonly onChange: (question: EditorQuestion) => void;
};

export function QuestionView({question, at, onChange}: QuestionProps): ReactNode {
	if ('entries' in question) {
		const {entries, cursor} = question;
		const move = (id: string): void => onChange({...question, cursor: id});
		return <PlacedMenu at={at} entries={entries} cursor={cursor} onMove={move} />;
	}

	const {text, submit} = question;
	return (
		<Place at={at}>
			<TextField
				lead={[...line('❯', BOLD), {text: ' '}]}
				value={text}
				width={at.width - MARK_WIDTH}
				onChange={typed => onChange({...question, text: typed})}
				onSubmit={() => submit(text)}
			/>
		</Place>
	);
}

type CommandsProps = {
	readonly commands: readonly ListedCommand[];
	/** Missing while the keys are the form's. A click works all the same. */
	readonly cursor: string | undefined;
	readonly takesLetters: boolean;
	readonly at: Rect;
	readonly onMove: (key: string) => void;
};

export function CommandList({commands, cursor, takesLetters, at, onMove}: CommandsProps): ReactNode {
	const isSameTarget = useSameTarget();
	if (cursor !== undefined) {
		const entries = commands.map(({id, key, label, run}) => ({
			id,
			label,
			detail: key && (takesLetters ? key : withCtrl(key)),
			run,
		}));
		return <PlacedMenu at={at} entries={entries} cursor={cursor} onMove={onMove} />;
	}

	const lines = commands
		.slice(0, at.height)
		.map(({key, label}, row) =>
			spread(
				line(`${row === at.height - 1 && row < commands.length - 1 ? '↓' : ' '} ${label}`),
				line(key ? withCtrl(key) : '', DIM),
				at.width,
			),
		);
	return (
		<Block
			at={at}
			lines={lines}
			onClick={click => isSameTarget(click, commands[click.row].id) && commands[click.row].run()}
		/>
	);
}
