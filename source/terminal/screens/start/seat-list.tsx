import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../../base/numbers.ts';
import {ellipsize} from '../../../base/width.ts';
import {occupantLabel} from '../../../table/lobby/seating.ts';
import type {SeatsPanel} from '../../../view/pages/form-panels.ts';
import type {FieldValue, Intent} from '../../../view/pages/page.ts';
import {useKeys} from '../../device/context.ts';
import {listedChip} from '../../layout/marks.ts';
import {playerBadge} from '../../layout/style/palette.ts';
import {BLANK, BOLD, DIM, flow, line, lineWidth, paragraph, spread, type Line} from '../../layout/style/spans.ts';
import type {Hint} from '../parts/hints.tsx';
import {Row, Rows, useHasFewGlyphs} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';
import {problemLines, useColumns} from './form-layout.tsx';

const LETTERS_HELP = "Here, letters stand in for the board's own tokens.";
const TOKEN_HELP = "↑ and ↓ go to the others' tokens.";
const PERSON_HELP = 'Press → to seat a bot here, and again for a stronger one.';

export function seatHints({seats, stop, field}: SeatsPanel): Hint[] {
	const forName: Hint[] = [
		['Type', field.wanted],
		[field.value ? '→' : '←→', 'person or bot'],
		['Tab', 'token'],
	];
	return [['↑↓', 'seat'], ...(stop < seats.length ? forName : [['←→', 'token'] as const])];
}

/** The cursor stops at each name and then at each token, so that the arrows alone reach both. */
export function SeatList({
	panel,
	take,
}: {
	readonly panel: SeatsPanel;
	readonly take: (intent: Intent) => void;
}): ReactNode {
	const {width, height} = useColumns().form;
	const {board, seats, stop, field, tokens, about = PERSON_HELP} = panel;
	const hasLetters = useHasFewGlyphs() && board.tokens.length > 0;
	const [index, isOnToken] = [stop % seats.length, stop >= seats.length];
	const set = (id: string, value: FieldValue): void => take({kind: 'set', id, value});
	const submit = (): void => take({kind: 'choose', id: 'submit'});
	useKeys(({name, isHeld}) => {
		if (name === 'up' || name === 'down') set('stop', stop + (name === 'up' ? -1 : 1));
		else if (name === 'tab' || (name === 'right' && isOnToken)) set('token', 1);
		else if (name === 'left' && isOnToken) set('token', -1);
		else if (name === 'enter' && isOnToken && !isHeld) submit();
	});

	const lead = (at: number): Line => [
		{text: at === stop ? '❯ ' : '  ', bold: true},
		listedChip({board, seats}, at + 1),
		{text: ' '},
	];
	const row = (at: number): Line =>
		spread([...lead(at), {text: seats[at].name}], line(` ${seats[at].occupant}`, DIM), width);
	const occupant = ` ‹ ${seats[index].program ? 'program' : occupantLabel(seats[index])} ›`;
	const leadWidth = lineWidth(lead(index));
	const fieldWidth = width - leadWidth - occupant.length;
	const ownToken = Math.max(0, tokens.lastIndexOf(seats[index].token ?? ''));
	const chips = tokens.map((token, at) => line(` ${token} `, at === ownToken ? playerBadge(index + 1) : {}));
	const above = Math.min(stop, seats.length);
	const below = [
		...range(Math.min(stop + 1, seats.length), seats.length).map(row),
		isOnToken ? line(`❯ Token for ${seats[index].name}`, BOLD) : BLANK,
		...(hasLetters ? paragraph(LETTERS_HELP, width, DIM) : flow(chips, 0, width)),
		BLANK,
		...(field.problem ? problemLines(field.problem, width) : paragraph(isOnToken ? TOKEN_HELP : about, width, DIM)),
	];
	return (
		<>
			<Rows lines={range(0, above).map(row)} width={width} />
			{!isOnToken && (
				<Box>
					<Row spans={lead(index)} width={leadWidth} />
					<TextField
						key={index}
						value={field.value ?? ''}
						placeholder={ellipsize(field.placeholder ?? '', fieldWidth)}
						width={fieldWidth}
						onChange={text => set('text', text)}
						onSpareArrow={direction => set('occupant', direction)}
						onSubmit={submit}
					/>
					<Row spans={line(occupant, BOLD)} width={width} />
				</Box>
			)}
			<Rows lines={below.slice(0, height - above - 1)} width={width} />
		</>
	);
}
