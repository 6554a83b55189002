import {Box} from 'ink';
import type {ReactNode} from 'react';
import {ellipsize, padEnd} from '../../../base/width.ts';
import type {ColumnsPanel, FormPanel, ListingPanel} from '../../../view/pages/form-panels.ts';
import type {Choice, Intent, Page} from '../../../view/pages/page.ts';
import {useKeys} from '../../device/context.ts';
import type {Size} from '../../layout/geometry.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph} from '../../layout/style/spans.ts';
import {Rows} from '../parts/lines.tsx';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {menuOf} from '../parts/page.ts';
import {TextField} from '../parts/text-field.tsx';
import {remarkLines} from './aside.ts';
import {columnTable} from './column-table.ts';
import {problemLines, useColumns} from './form-layout.tsx';

/** Among numbered choices, a detail may be any board's name. */
const LONGEST_DETAIL = 14;
/** Under a menu whose choices are explained there. */
const ROWS_FOR_ABOUT = 6;
const ROLES_WIDTH = 20;
const ANSWERS_WIDTH = 64;
const AGE_WIDTH = 15;

type Props<Panel> = {readonly page: Page; readonly panel: FormPanel & Panel; readonly take: (intent: Intent) => void};

type Wording = Pick<MenuEntry, 'label' | 'detail'>;

function wordingOf({label, detail, group, key = ' ', isFeatured, isAdjustable}: Choice, isNumbered: boolean): Wording {
	const lead = group === undefined ? [] : line(`${key} `, DIM);
	return {
		label: [...lead, ...line(label, isFeatured ? {...BOLD, ...ACCENT} : undefined)],
		detail: detail && (isAdjustable ? `‹ ${detail} ›` : isNumbered ? ellipsize(detail, LONGEST_DETAIL) : detail),
	};
}

type MenuProps = Omit<Props<unknown>, 'panel'> & {
	readonly width: number;
	readonly rows: number;
	readonly isActive?: boolean;
	readonly word?: (choice: Choice) => Wording;
};

function ChoiceMenu({page, take, word, ...shape}: MenuProps): ReactNode {
	if (page.cursor === undefined) return null;
	const isNumbered = page.choices?.some(({group}) => group) ?? false;
	return <Menu key={page.id} {...menuOf(page, take, word ?? (choice => wordingOf(choice, isNumbered)))} {...shape} />;
}

/** Whether the choices leave no room under them, and so are explained beside them. A numbered list has its own way. */
export function fillsForm({choices = []}: Page, {height}: Size): boolean {
	return choices.length > height - ROWS_FOR_ABOUT && !choices.some(({group}) => group);
}

/** A menu, a field, or both. Where a board takes the place beside them, the choices are explained underneath. */
export function PlainBody({page, panel: {field, preview}, take}: Props<{readonly kind: 'form'}>): ReactNode {
	const {form} = useColumns();
	const {width, height} = form;
	const {choices = [], cursor} = page;
	const pointed = choices.find(({id}) => id === cursor);
	const type = (value: string): void => take({kind: 'set', id: 'text', value});
	const isTyping = field?.value !== undefined;
	useKeys(({name}) => {
		if (isTyping) return;
		if (field && /^\d$/.test(name)) type(name);
		else if (pointed?.isAdjustable && (name === 'left' || name === 'right'))
			take({kind: 'set', id: pointed.id, value: name === 'left' ? -1 : 1});
	});

	// A numbered list may need even the blank row above the hints, and its other choices are explained beside it.
	const isNumbered = choices.some(({group}) => group);
	const explains = preview !== undefined && choices.some(({about}) => about) && !isNumbered && !fillsForm(page, form);
	const rows = explains ? choices.length : height + Number(isNumbered);
	const about = field?.problem ? problemLines(field.problem, width) : paragraph(pointed?.about ?? '', width, DIM);
	const lead = field?.label === undefined ? '' : `❯ ${field.label}: `;
	return (
		<>
			<ChoiceMenu page={page} take={take} width={width} rows={rows} isActive={!isTyping} />
			{isTyping && (
				<TextField
					lead={lead === '' ? undefined : line(lead)}
					value={field.value}
					placeholder={field.placeholder}
					width={width - lead.length}
					onChange={type}
					onSubmit={() => take({kind: 'choose', id: 'submit'})}
				/>
			)}
			{explains && <Rows lines={[...(isTyping ? [] : [BLANK]), ...about.slice(0, height - rows - 1)]} width={width} />}
		</>
	);
}

export function ColumnsBody({page, panel: {columns, column}, take}: Props<ColumnsPanel>): ReactNode {
	const {whole, form} = useColumns();
	const table = {width: whole.width - ROLES_WIDTH - 1, height: form.height};
	useKeys(({name}) => {
		if (name === 'left' || name === 'right')
			take({kind: 'set', id: 'column', value: column + (name === 'left' ? -1 : 1)});
	});
	return (
		<Box columnGap={1} alignItems="flex-start">
			<ChoiceMenu page={page} take={take} width={ROLES_WIDTH} rows={form.height} />
			<Rows lines={columnTable(columns, column, table)} width={table.width} />
		</Box>
	);
}

/** A list in columns, or else a question about one of its rows with a few answers. */
export function ListingBody({page, panel: {remarks, rows}, take}: Props<ListingPanel>): ReactNode {
	const {whole, form} = useColumns();
	const said = [...problemLines(page.question?.warning, whole.width), ...remarkLines(remarks, whole.width)];
	const above = rows ? said : [...said.slice(0, form.height - 3), BLANK];
	const labelWidth = Math.floor(whole.width / 5);
	const word = ({id, label, detail}: Choice): Wording => {
		const row = rows?.[id];
		if (!row) return {label, detail: undefined};
		return {
			label:
				row.text === undefined ? line(label, DIM) : `${padEnd(ellipsize(label, labelWidth), labelWidth)}  ${row.text}`,
			detail: `${detail} ${row.age.padStart(AGE_WIDTH)}`,
		};
	};

	const width = rows ? whole.width : Math.min(whole.width, ANSWERS_WIDTH);
	return (
		<>
			<Rows lines={above} width={whole.width} />
			<ChoiceMenu page={page} take={take} word={word} width={width} rows={form.height - above.length} />
		</>
	);
}
