import type {ReactNode} from 'react';
import type {NamePanel} from '../../../view/pages/room-panels.ts';
import {useKeys} from '../../device/context.ts';
import {previewOver} from '../../layout/miniature.ts';
import {rosterLines} from '../../layout/room/waiting-room.ts';
import {ACCENT, playerBadge} from '../../layout/style/palette.ts';
import {BOLD, DIM, line, lineWidth, paragraph, stack, type Span} from '../../layout/style/spans.ts';
import type {Hint} from '../parts/hints.tsx';
import {Block} from '../parts/lines.tsx';
import {choosingHints} from '../parts/page.ts';
import {TextField} from '../parts/text-field.tsx';
import {FormLayout, problemLines, useColumns} from '../start/form-layout.tsx';
import type {RoomPageProps} from './room-props.ts';

const LEAD_WIDTH = 6;
/** The rows of the form, under the name. */
const ROWS = {tokens: 2, button: 4, note: 6};
/** The board keeps the rest of the second column. */
const MOST_PEOPLE = 8;

/** A name, the tokens and a button, beside the board and those who are here. */
export function JoinForm({page, panel, around, take}: RoomPageProps & {readonly panel: NamePanel}): ReactNode {
	const {form, aside} = useColumns();
	const {question, choices: [button] = []} = page;
	const {name, seat} = panel;
	const choose = (id: string | undefined): void => take({kind: 'choose', id: id ?? ''});
	useKeys(({name: key}) => {
		// Once there is text, left and right belong to the field.
		const isOn = key === 'tab' || key === 'down' || (key === 'right' && name === '');
		const isBack = key === 'up' || (key === 'left' && name === '');
		if (seat && (isOn || isBack))
			choose(seat.tokens.at((seat.tokens.indexOf(seat.token) + (isOn ? 1 : -1)) % seat.tokens.length));
	});

	const people = rosterLines(around.people, around.tokens, Math.min(aside.width, form.width + LEAD_WIDTH), MOST_PEOPLE);
	const notice = around.notice === undefined ? [] : paragraph(around.notice, aside.width, ACCENT);
	const beside = previewOver(around.board, aside, stack([notice, people]));
	const note =
		question?.warning === undefined
			? (question?.notes ?? []).flatMap(text => paragraph(text, form.width, DIM))
			: problemLines(question.warning, form.width);
	const rowAt = (row: number): typeof form => ({...form, y: form.y + row});
	const chip = (token: string): Span => ({text: ` ${token} `, ...(token === seat?.token && playerBadge(seat.player))});
	const chips = seat?.tokens.map(chip) ?? [];
	// Narrower margins keep eight emoji on one row.
	const choices = lineWidth(chips) > form.width ? chips.map(span => ({...span, text: span.text.trimStart()})) : chips;
	const lead = [{text: '❯ ', ...BOLD}, ...(seat ? [chip(seat.token), {text: ' '}] : [])];
	const tokenHints: Hint[] = seat ? [['Tab', 'token']] : [];
	return (
		<>
			<FormLayout
				title={question?.title ?? ''}
				aside={beside}
				hints={[['Type', 'your name'], ...tokenHints, ['Enter', 'join'], ...choosingHints(page)]}
				onBack={() => take({kind: 'back'})}
			>
				<TextField
					lead={lead}
					value={name}
					placeholder={panel.placeholder}
					width={form.width - Math.max(LEAD_WIDTH, lineWidth(lead))}
					onChange={value => take({kind: 'set', id: 'name', value})}
					onSubmit={() => choose(button.id)}
				/>
			</FormLayout>
			{seat && (
				<Block
					at={rowAt(ROWS.tokens)}
					lines={[choices]}
					onClick={({column}) => choose(seat.tokens.find((_, at) => column < lineWidth(choices.slice(0, at + 1))))}
				/>
			)}
			<Block
				at={rowAt(seat ? ROWS.button : ROWS.tokens)}
				lines={[line(`  ${button.label}  `, {bold: true, inverse: true})]}
				onClick={() => choose(button.id)}
			/>
			<Block at={rowAt(seat ? ROWS.note : ROWS.button)} lines={note.slice(0, form.height - ROWS.note)} />
			<Block
				at={{...aside, y: aside.y + beside.length - people.length}}
				lines={people}
				onClick={({row}) => choose(around.people.at(row)?.id)}
			/>
		</>
	);
}
