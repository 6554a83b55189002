import {Box} from 'ink';
import {useState, type ReactNode} from 'react';
import {clean} from '../../../../base/clean.ts';
import {attempt, InputError} from '../../../../base/errors.ts';
import {list} from '../../../../base/words.ts';
import {isSameName} from '../../../../table/lobby/seating.ts';
import {tokenChoices} from '../../../../table/lobby/start-seats.ts';
import {isPerson, type Seat} from '../../../../table/match/seat.ts';
import type {RoomView, Visit} from '../../../../table/room/room-view.ts';
import {explainError, SEEDED_NOTICE} from '../../../../view/sentences/room.ts';
import {useKeys} from '../../../device/context.ts';
import {tokenChip} from '../../../layout/marks.ts';
import {previewOver} from '../../../layout/miniature.ts';
import {filledSeats, roster, rosterLines} from '../../../layout/room/roster.ts';
import {ACCENT} from '../../../layout/style/palette.ts';
import {BOLD, DIM, line, paragraph, stack} from '../../../layout/style/spans.ts';
import type {Hint} from '../../parts/hints.ts';
import {Block, Row} from '../../parts/lines.tsx';
import {TextField} from '../../parts/text-field.tsx';
import {FormLayout, problemLines, useColumns} from '../../start/form-layout.tsx';
import {nextToken, TOKEN_WIDTH, tokenStrip} from '../../start/token-strip.ts';

const LEAD_WIDTH = 6;
/** The rows of the form, under the name. */
const ROWS = {tokens: 2, button: 4, note: 6};
/** The board keeps the rest of the second column. */
const MOST_PEOPLE = 8;

/** The index of the seat that this name would get, or -1, and what to say of that. */
function prospect(view: RoomView, name: string, free: readonly string[]): {index: number; words: string} {
	const wanted = free.find(other => isSameName(other, name));
	const index = wanted === undefined ? view.nextSeat - 1 : view.seats.findIndex(seat => seat?.name === wanted);
	const away = view.emptySeats.find(seat => !seat.isFree && isSameName(seat.name, name));
	if (away && view.people.some(({isHost}) => isHost))
		return {index: -1, words: `${away.name} is away. The host will be asked to let you in as ${away.name}.`};
	const seat = view.seats[index];
	if (index !== -1) return {index, words: seat ? `You will play ${seat.name}'s seat.` : 'You will play.'};
	const choosable = view.emptySeats.filter(({isFree}) => isFree).map(empty => empty.name);
	if (choosable.length > 0)
		return {index, words: `Free seats: ${list(choosable)}. Give one of those names, or your own and then choose.`};
	const why = view.hasBegun ? 'The game has begun' : 'The table is full';
	return {index, words: `${why}, so you will watch. The host can give you a seat.`};
}

type Props = {
	readonly visit: Visit;
	readonly view: RoomView;
	/** Taken if nothing is typed. */
	readonly usual?: Seat;
	readonly leaveHint: Hint;
	readonly onLeave: () => void;
};

/** Asks a newcomer for a name and a token, and says whether they will play or watch. */
export function JoinForm({visit, view, usual, leaveHint, onLeave}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [typed, setTyped] = useState('');
	const [picked, setPicked] = useState(usual?.token);
	const [problem, setProblem] = useState<string>();
	const type = (text: string): void => {
		setTyped(text);
		setProblem(undefined);
	};

	const rows = roster(view);
	const free = rows.flatMap(({seat, person}) => (seat && isPerson(seat) && !person ? seat.name : []));
	const name = typed === '' ? (usual?.name ?? '') : clean(typed);
	const {index, words} = prospect(view, name, free);
	const plays = index !== -1;
	const others = filledSeats(view.seats);
	// Someone else may take the token while this form is open.
	const choices = plays ? tokenChoices(others, index) : [];
	const isNamesake = plays && isSameName(view.seats.at(index)?.name ?? '', name);
	const token = (choices.includes(picked) ? picked : undefined) ?? (isNamesake ? others.at(index)?.token : undefined);
	const seats = others.toSpliced(index, 1, {name: name || 'You', token});
	useKeys(({name: key}) => {
		// Once there is text, left and right belong to the field.
		if (key === 'tab' || key === 'down' || (key === 'right' && typed === '')) setPicked(nextToken(seats, index, 1));
		else if (key === 'up' || (key === 'left' && typed === '')) setPicked(nextToken(seats, index, -1));
	}, plays);

	const join = (): void => {
		const result = attempt(() => visit.join(name, token));
		if (result instanceof InputError) setProblem(explainError(result));
	};

	const people = rosterLines(rows, Math.min(aside.width, form.width + LEAD_WIDTH), MOST_PEOPLE);
	const notice = view.isSeeded ? paragraph(SEEDED_NOTICE, aside.width, ACCENT) : [];
	const beside = previewOver(view.board, aside, stack([notice, people]));
	const note = problem === undefined ? paragraph(words, form.width, DIM) : problemLines(problem, form.width);
	const rowAt = (row: number): typeof form => ({...form, y: form.y + row});
	const takeSeatAt = (row: number): void => {
		const wanted = rows.at(row)?.seat?.name;
		if (wanted !== undefined && free.includes(wanted)) type(wanted);
	};

	return (
		<>
			<FormLayout
				title="Your name"
				aside={beside}
				hints={[['Type', 'your name'], ...(plays ? [['Tab', 'token'] as const] : []), ['Enter', 'join'], leaveHint]}
				onBack={onLeave}
			>
				<Box>
					<Row
						spans={[{text: '❯ ', ...BOLD}, ...(plays ? [tokenChip({seats}, index + 1), {text: ' '}] : [])]}
						width={LEAD_WIDTH}
					/>
					<TextField
						value={typed}
						placeholder={usual?.name}
						width={form.width - LEAD_WIDTH}
						onChange={type}
						onSubmit={join}
					/>
				</Box>
			</FormLayout>
			{plays && (
				<Block
					at={rowAt(ROWS.tokens)}
					lines={[tokenStrip(seats, index)]}
					onClick={({column}) =>
						column < choices.length * TOKEN_WIDTH && setPicked(choices[Math.floor(column / TOKEN_WIDTH)])
					}
				/>
			)}
			<Block
				at={rowAt(plays ? ROWS.button : ROWS.tokens)}
				lines={[
					line(plays || view.emptySeats.length > 0 ? '  Join the game  ' : '  Watch the game  ', {
						bold: true,
						inverse: true,
					}),
				]}
				onClick={join}
			/>
			<Block at={rowAt(plays ? ROWS.note : ROWS.button)} lines={note.slice(0, form.height - ROWS.note)} />
			<Block
				at={{...aside, y: aside.y + beside.length - people.length}}
				lines={people}
				onClick={({row}) => takeSeatAt(row)}
			/>
		</>
	);
}
