import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {tokenChip} from '../../layout/marks.ts';
import {preview} from '../../layout/miniature.ts';
import {BLANK, BOLD, DIM, line, paragraph, spread, type Line} from '../../layout/style/spans.ts';
import {describeOccupant, nextOccupant, readSeat} from '../../lobby/seating.ts';
import {completeSeats, withOccupant} from '../../lobby/start-seats.ts';
import type {Seat} from '../../match/seat.ts';
import {range} from '../../math/numbers.ts';
import {useKeys} from '../../terminal/context.ts';
import {CHARACTERS} from '../../text/bots/characters.ts';
import {ABOUT_LEVELS} from '../../text/bots/levels.ts';
import {clean} from '../../text/clean.ts';
import {attempt, InputError} from '../../text/input-error.ts';
import {ellipsize} from '../../text/width.ts';
import {BACK} from '../parts/hints.ts';
import {Row, Rows} from '../parts/lines.tsx';
import {TextField} from '../parts/text-field.tsx';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {nextToken, tokenStrip} from './token-strip.ts';

const LEAD_WIDTH = 6;

function lead(seats: readonly Seat[], index: number, isCurrent: boolean): Line {
	return [{text: isCurrent ? '❯ ' : '  ', bold: true}, tokenChip({seats}, index + 1), {text: ' '}];
}

/** The seat with what was typed for it. The word "bot" seats one, and leaves its name to its character. */
function withTyped(draft: Seat, typed: string, taken: readonly string[]): Seat {
	const {name, bot} = readSeat(typed, taken);
	return bot ? {...draft, name: '', bot, program: undefined} : {...draft, name};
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

	const seats = completeSeats(board, drafts);
	// An initial follows the name as it is typed.
	const shown = seats.map((seat, at) => ({...seat, name: (at >= index && clean(allTyped[at] ?? '')) || seat.name}));
	const goTo = (next: number): void => {
		setIndex(next);
		setProblem(undefined);
	};

	const submit = (): void => {
		const taken = seats.slice(0, index).map(({name}) => name);
		const seat = typed === '' ? drafts[index] : attempt(() => withTyped(drafts[index], typed, taken));
		if (seat instanceof InputError) return setProblem(seat.message);
		change(seat, typed);
		if (index + 1 < size) goTo(index + 1);
		else onChoose(completeSeats(board, drafts.with(index, seat)));
	};

	const stepToken = (direction: 1 | -1): void =>
		change({...drafts[index], token: nextToken(seats, index, direction)}, typed);

	useKeys(({name}) => {
		const draft = drafts[index];
		if (name === 'up' || name === 'down')
			change(withOccupant(draft, nextOccupant(draft, name === 'up' ? -1 : 1).bot), typed);
		// Once there is text, the arrows belong to the field.
		else if (name === 'tab' || (name === 'right' && typed === '')) stepToken(1);
		else if (name === 'left' && typed === '') stepToken(-1);
	});

	const occupant = (at: number): string => ` ${describeOccupant(drafts[at])}`;
	const row = (at: number): Line =>
		spread([...lead(shown, at, false), {text: shown[at].name, dim: at > index}], line(occupant(at), DIM), form.width);
	const fieldWidth = form.width - LEAD_WIDTH - occupant(index).length;
	const {bot, program, voice} = seats[index];
	const plays = bot ? ABOUT_LEVELS[bot] : program ? 'Your own, from --program.' : 'Press ↓ to seat a bot here.';
	const about = `${voice ? `${CHARACTERS[voice].about} ` : ''}${plays}`;
	const note = problem === undefined ? paragraph(about, form.width, DIM) : problemLines(problem, form.width);
	return (
		<FormLayout
			title="Who is playing?"
			aside={preview(board, aside)}
			hints={[['Type', 'a name'], ['↑↓', 'person or bot'], ['Tab', 'token'], ['Enter', 'accept'], BACK]}
			onBack={() => (index > 0 ? goTo(index - 1) : onBack())}
		>
			<Rows lines={range(0, index).map(row)} width={form.width} />
			<Box>
				<Row spans={lead(shown, index, true)} width={LEAD_WIDTH} />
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
				lines={[...range(index + 1, size).map(row), BLANK, tokenStrip(shown, index), BLANK, ...note].slice(
					0,
					form.height - index - 1,
				)}
				width={form.width}
			/>
		</FormLayout>
	);
}
