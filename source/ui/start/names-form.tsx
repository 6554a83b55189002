import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import type {BotLevel} from '../../bots/bot.ts';
import type {Board} from '../../engine/index.ts';
import {preview} from '../../layout/miniature.ts';
import {playerBadge} from '../../layout/palette.ts';
import {BLANK, BOLD, DIM, line, paragraph, spread, type Line} from '../../layout/spans.ts';
import {describeOccupant, nextOccupant, readSeat, withNames} from '../../lobby/seating.ts';
import type {Seat} from '../../match/seat.ts';
import {range} from '../../math/numbers.ts';
import {useKeys} from '../../terminal/context.ts';
import {clean} from '../../text/clean.ts';
import {attempt, InputError} from '../../text/input-error.ts';
import {ellipsize} from '../../text/width.ts';
import {BACK} from '../parts/hints.ts';
import {Row, Rows} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';

const LEAD_WIDTH = 6;

const ABOUT: Record<BotLevel | 'person', string> = {
	person: 'Press ↓ to seat a bot here.',
	easy: 'Spends on impulse.',
	normal: 'Plays by rules of thumb, and keeps a reserve.',
	hard: 'Weighs each choice by the odds.',
	greedy: 'Buys and builds whenever it can pay.',
};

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
	/** The seats so far, and what has been typed for each. */
	readonly usual: readonly Seat[];
	readonly typed: readonly string[];
	readonly onChange: (seats: readonly Seat[], typed: readonly string[]) => void;
	readonly onChoose: (seats: readonly Seat[]) => void;
	readonly onBack: () => void;
};

export function NamesForm({board, size, usual, typed: allTyped, onChange, onChoose, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	// A seat with no name yet gets a default that suits the board and its occupant.
	const drafts = range(0, size).map((at): Seat => usual[at] ?? {name: ''});
	const [index, setIndex] = useState(0);
	const typed = allTyped[index] ?? '';
	const change = (seat: Seat, text: string): void =>
		onChange(Object.assign([...usual], {[index]: seat}), Object.assign([...allTyped], {[index]: text}));
	const [problem, setProblem] = useState<string>();

	const seats = withNames(board, drafts);
	const goTo = (next: number): void => {
		setIndex(next);
		setProblem(undefined);
	};

	const submit = (): void => {
		const taken = seats.slice(0, index).map(({name}) => name);
		const seat = typed === '' ? drafts[index] : attempt(() => ({bot: drafts[index].bot, ...readSeat(typed, taken)}));
		if (seat instanceof InputError) return setProblem(seat.message);
		change(seat, typed);
		if (index + 1 < size) goTo(index + 1);
		else onChoose(withNames(board, drafts.with(index, seat)));
	};

	useKeys(({name}) => {
		const direction = name === 'up' ? -1 : name === 'down' || name === 'tab' ? 1 : undefined;
		if (direction) change({...drafts[index], bot: nextOccupant(drafts[index].bot, direction)}, typed);
	});

	const occupant = (at: number): string => ` ${describeOccupant(drafts[at].bot)}`;
	const row = (at: number): Line =>
		spread(
			[...lead(at, false), {text: (at > index && clean(allTyped[at] ?? '')) || seats[at].name, dim: at > index}],
			line(occupant(at), DIM),
			form.width,
		);
	const fieldWidth = form.width - LEAD_WIDTH - occupant(index).length;
	const note =
		problem === undefined
			? paragraph(ABOUT[drafts[index].bot ?? 'person'], form.width, DIM)
			: problemLines(problem, form.width);
	return (
		<FormLayout
			title="Who is playing?"
			aside={preview(board, aside)}
			hints={[['Type', 'a name'], ['↑↓', 'person or bot'], ['Enter', 'accept'], BACK]}
			onBack={() => (index > 0 ? goTo(index - 1) : onBack())}
		>
			<Rows lines={range(0, index).map(row)} width={form.width} />
			<Box>
				<Row spans={lead(index, true)} width={LEAD_WIDTH} />
				<TextField
					key={index}
					value={typed}
					placeholder={ellipsize(seats[index].name, fieldWidth)}
					width={fieldWidth}
					onChange={text => change(text === '' ? {...drafts[index], name: ''} : drafts[index], text)}
					onSubmit={submit}
				/>
				<Row spans={line(occupant(index), BOLD)} width={form.width} />
			</Box>
			<Rows
				lines={[...range(index + 1, size).map(row), BLANK, ...note].slice(0, form.height - index - 1)}
				width={form.width}
			/>
		</FormLayout>
	);
}
