import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import {clean} from '../../../base/clean.ts';
import {attempt, InputError} from '../../../base/errors.ts';
import {clamp, range} from '../../../base/numbers.ts';
import {ellipsize} from '../../../base/width.ts';
import type {Board} from '../../../game/engine/index.ts';
import {CHARACTERS} from '../../../table/lobby/characters.ts';
import {describeOccupant, nextOccupant, readSeat} from '../../../table/lobby/seating.ts';
import {completeSeats, withOccupant} from '../../../table/lobby/start-seats.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {explainError} from '../../../view/sentences/room.ts';
import {ABOUT_LEVELS} from '../../../view/sentences/table.ts';
import {useKeys} from '../../device/context.ts';
import {tokenChip} from '../../layout/marks.ts';
import {preview} from '../../layout/miniature.ts';
import {BLANK, BOLD, DIM, line, paragraph, spread, type Line} from '../../layout/style/spans.ts';
import {BACK, type Hint} from '../parts/hints.ts';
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
	// The cursor stops at each name and then at each token, so that the arrows alone reach both.
	const [stop, setStop] = useState(0);
	const [index, isOnToken] = [stop % size, stop >= size];
	const typed = allTyped[index] ?? '';
	const change = (seat: Seat, text: string): void =>
		onChange(Object.assign([...usual], {[index]: seat}), Object.assign([...allTyped], {[index]: text}));
	const [problem, setProblem] = useState<string>();

	const seats = completeSeats(board, drafts);
	// An initial follows the name as it is typed.
	const shown = seats.map((seat, at) => ({...seat, name: (at >= index && clean(allTyped[at] ?? '')) || seat.name}));
	const goTo = (next: number): void => {
		setStop(next);
		setProblem(undefined);
	};

	/** Takes the name that was typed here and goes on, or else says why not. */
	const leave = (then: (seat: Seat) => void): void => {
		const taken = seats.slice(0, index).map(({name}) => name);
		const seat = typed === '' ? drafts[index] : attempt(() => withTyped(drafts[index], typed, taken));
		if (seat instanceof InputError) return setProblem(explainError(seat));
		// The word "bot" has done its work, and would undo any later choice of level.
		change(seat, seat.name === '' ? '' : typed);
		then(seat);
	};

	const submit = (): void =>
		leave(seat => (stop + 1 < size ? goTo(stop + 1) : onChoose(completeSeats(board, drafts.with(index, seat)))));
	const stepOccupant = (direction: 1 | -1): void =>
		change(withOccupant(drafts[index], nextOccupant(drafts[index], direction).bot), typed);
	const stepToken = (direction: 1 | -1): void =>
		change({...drafts[index], token: nextToken(seats, index, direction)}, typed);

	useKeys(({name, isHeld}) => {
		if (name === 'up' || name === 'down') leave(() => goTo(clamp(stop + (name === 'up' ? -1 : 1), 0, 2 * size - 1)));
		else if (name === 'tab' || (name === 'right' && isOnToken)) stepToken(1);
		else if (name === 'left' && isOnToken) stepToken(-1);
		else if (name === 'enter' && isOnToken && !isHeld) submit();
	});

	const occupant = (at: number): string =>
		at === stop ? ` ‹ ${drafts[at].bot ?? describeOccupant(drafts[at])} ›` : ` ${describeOccupant(drafts[at])}`;
	const row = (at: number): Line =>
		spread([...lead(shown, at, false), {text: shown[at].name}], line(occupant(at), DIM), form.width);
	const fieldWidth = form.width - LEAD_WIDTH - occupant(index).length;
	const {bot, program, voice} = seats[index];
	const plays = bot
		? ABOUT_LEVELS[bot]
		: program
			? 'Your own, from --program.'
			: 'Press → to seat a bot here, or ← for a weaker one.';
	const about = isOnToken
		? "↑ and ↓ go to the others' tokens."
		: `${voice ? `${CHARACTERS[voice].about} ` : ''}${plays}`;
	const note = problem === undefined ? paragraph(about, form.width, DIM) : problemLines(problem, form.width);
	const above = Math.min(stop, size);
	const below = [
		...range(Math.min(stop + 1, size), size).map(row),
		isOnToken ? line(`❯ Token for ${shown[index].name}`, BOLD) : BLANK,
		tokenStrip(shown, index),
		BLANK,
		...note,
	];
	const keys: Hint[] = isOnToken
		? [['←→', 'token']]
		: [
				['Type', 'a name'],
				[typed === '' ? '←→' : '→', 'person or bot'],
				['Tab', 'token'],
			];
	return (
		<FormLayout
			title="Who is playing?"
			aside={preview(board, aside)}
			hints={[['↑↓', 'seat'], ...keys, ['Enter', 'accept'], BACK]}
			onBack={() => (stop > 0 ? goTo(above - 1) : onBack())}
		>
			<Rows lines={range(0, above).map(row)} width={form.width} />
			{!isOnToken && (
				<Box>
					<Row spans={lead(shown, index, true)} width={LEAD_WIDTH} />
					<TextField
						key={index}
						value={typed}
						placeholder={ellipsize(seats[index].name, fieldWidth)}
						width={fieldWidth}
						onChange={text => change(text === '' ? {...drafts[index], name: ''} : drafts[index], text)}
						onSpareArrow={stepOccupant}
						onSubmit={submit}
					/>
					<Row spans={line(occupant(index), BOLD)} width={form.width} />
				</Box>
			)}
			<Rows lines={below.slice(0, form.height - above - 1)} width={form.width} />
		</FormLayout>
	);
}
