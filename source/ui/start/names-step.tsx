import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {range} from '../../layout/geometry.ts';
import {preview} from '../../layout/miniature.ts';
import {playerBadge} from '../../layout/palette.ts';
import {BLANK, type Line} from '../../layout/spans.ts';
import {defaultName, refuseName, type Seat} from '../../match/seats.ts';
import {clean} from '../../text/clean.ts';
import {BACK} from '../parts/hints.ts';
import {Row, Rows} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';
import {complaintLines, Sheet, useColumns} from './sheet.tsx';

const LEAD_WIDTH = 6;

function lead(index: number, isCurrent: boolean): Line {
	return [
		{text: isCurrent ? '❯ ' : '  ', bold: true},
		{text: ` ${index + 1} `, ...playerBadge(index + 1)},
		{text: ' '},
	];
}

type Props = {
	readonly board: Board;
	readonly size: number;
	readonly usual: readonly Seat[];
	readonly onChoose: (seats: readonly Seat[]) => void;
	readonly onBack: () => void;
};

export function NamesStep({board, size, usual, onChoose, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [seats, setSeats] = useState<readonly Seat[]>([]);
	const [preferred, setPreferred] = useState(usual);
	const [typed, setTyped] = useState('');
	const [complaint, setComplaint] = useState<string>();

	const taken = seats.map(seat => seat.name);
	const names = range(seats.length, size).reduce(
		(so, index) => [...so, defaultName(board, so, preferred[index]?.name)],
		taken,
	);
	const goTo = (next: readonly Seat[]): void => {
		setPreferred([...seats, ...preferred.slice(seats.length)]);
		setSeats(next);
		setTyped('');
		setComplaint(undefined);
	};

	const submit = (): void => {
		const name = typed === '' ? names[seats.length] : clean(typed);
		const objection = refuseName(name, taken);
		if (objection) setComplaint(objection);
		else if (seats.length + 1 === size) onChoose([...seats, {name}]);
		else goTo([...seats, {name}]);
	};

	const row = (index: number): Line => [...lead(index, false), {text: names[index], dim: index > seats.length}];
	return (
		<Sheet
			title="Who is playing?"
			aside={preview(board, aside)}
			hints={[['Type', 'a name'], ['Enter', 'accept'], BACK]}
			onBack={() => (seats.length > 0 ? goTo(seats.slice(0, -1)) : onBack())}
		>
			<Rows lines={range(0, seats.length).map(row)} width={form.width} />
			<Box>
				<Row spans={lead(seats.length, true)} width={LEAD_WIDTH} />
				<TextField
					key={seats.length}
					value={typed}
					placeholder={names[seats.length]}
					width={form.width - LEAD_WIDTH}
					onChange={setTyped}
					onSubmit={submit}
				/>
			</Box>
			<Rows
				lines={[...range(seats.length + 1, size).map(row), BLANK, ...complaintLines(complaint, form.width)]}
				width={form.width}
			/>
		</Sheet>
	);
}
