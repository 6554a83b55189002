import {useState, type ReactNode} from 'react';
import {clamp} from '../../../base/numbers.ts';
import {COLUMN_ROLES, type AskedColumn, type ColumnRole, type ColumnRoles} from '../../../board/questions.ts';
import {useKeys} from '../../device/context.ts';
import {DIM, paragraph} from '../../layout/style/spans.ts';
import {BACK} from '../parts/hints.ts';
import {Block} from '../parts/lines.tsx';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {columnTable} from './column-table.ts';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';

const MENU_WIDTH = 20;
const ROLES = Object.keys(COLUMN_ROLES) as ColumnRole[];
const ADVICE =
	'Some columns of this file could not be placed. Say what each one marked ? holds, and correct any other that is wrong. What the file leaves out comes from Classic.';

type Props = {
	readonly columns: readonly AskedColumn[];
	/** Why the columns that were last given will not do. */
	readonly problem: string | undefined;
	readonly onChange: () => void;
	readonly onRead: (roles: ColumnRoles) => void;
	readonly onBack: () => void;
};

/** A role belongs to one column, so the one that had it is asked about again. */
function withRole(columns: readonly AskedColumn[], chosen: number, role: ColumnRole | undefined): AskedColumn[] {
	return columns.map((column, at) => {
		if (at === chosen) return {...column, role, isUnplaced: false};
		return role !== undefined && column.role === role ? {...column, role: undefined, isUnplaced: true} : column;
	});
}

/** For an unplaced column of figures, the first of the price and the rent that is still wanted. */
function cursorFor(columns: readonly AskedColumn[], chosen: number): string {
	const {role, isUnplaced, values} = columns[chosen];
	const hasFigures = isUnplaced && values.filter(text => /\d/.test(text)).length > values.length / 2;
	const wanted = (['price', 'rent'] as const).find(usual => columns.every(column => column.role !== usual));
	return role ?? (hasFigures ? wanted : undefined) ?? 'unused';
}

/** Shows a table that could not be read, and lets the person say what each column is. */
export function ColumnsForm({columns: asked, problem, onChange, onRead, onBack}: Props): ReactNode {
	const {whole, form, aside} = useColumns();
	const [columns, setColumns] = useState(asked);
	const [chosen, setChosen] = useState(
		Math.max(
			0,
			columns.findIndex(({isUnplaced}) => isUnplaced),
		),
	);
	const [cursor, setCursor] = useState(cursorFor(columns, chosen));

	useKeys(({name}) => {
		if (name !== 'left' && name !== 'right') return;
		const next = clamp(chosen + (name === 'left' ? -1 : 1), 0, columns.length - 1);
		setChosen(next);
		setCursor(cursorFor(columns, next));
	});
	const assign = (role: ColumnRole | undefined): void => {
		const changed = withRole(columns, chosen, role);
		const next = changed.findIndex(({isUnplaced}) => isUnplaced);
		setColumns(changed);
		onChange();
		setChosen(next === -1 ? chosen : next);
		setCursor(next === -1 ? 'read' : cursorFor(changed, next));
	};

	const entries: MenuEntry[] = [
		{id: 'read', label: 'Read the board', run: () => onRead(columns.map(({role}) => role))},
		{id: 'unused', label: 'not used', run: () => assign(undefined)},
		...ROLES.map(role => ({
			id: role,
			label: COLUMN_ROLES[role],
			detail: columns.find(column => column.role === role)?.letter,
			run: () => assign(role),
		})),
	];
	const table = {...form, x: form.x + MENU_WIDTH + 1, width: whole.width - MENU_WIDTH - 1};
	const said = problem === undefined ? paragraph(ADVICE, aside.width, DIM) : problemLines(problem, aside.width);
	return (
		<>
			<FormLayout
				title={`What is column ${columns[chosen].letter}?`}
				aside={said.slice(0, form.y - aside.y - 1)}
				hints={[['←→', 'column'], ['↑↓', 'what it holds'], ['Enter', 'confirm'], BACK]}
				onBack={onBack}
			>
				<Menu entries={entries} cursor={cursor} onMove={setCursor} width={MENU_WIDTH} rows={form.height} />
			</FormLayout>
			<Block at={table} lines={columnTable(columns, chosen, table)} />
		</>
	);
}
