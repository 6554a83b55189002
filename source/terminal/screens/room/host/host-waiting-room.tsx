import {useMemo, useState, type ReactNode} from 'react';
import {attempt, InputError} from '../../../../base/errors.ts';
import {clamp} from '../../../../base/numbers.ts';
import type {Lobby} from '../../../../table/lobby/lobby.ts';
import type {HostedRoom, RoomView} from '../../../../table/room/room-view.ts';
import type {Size} from '../../../layout/geometry.ts';
import {roster} from '../../../layout/room/roster.ts';
import {BLANK, clip, DIM, paragraph, type Line} from '../../../layout/style/spans.ts';
import {BACK, CHOOSE, type Hint} from '../../parts/hints.ts';
import {Rows} from '../../parts/lines.tsx';
import {Menu} from '../../parts/menu.tsx';
import {problemLines} from '../../start/form-layout.tsx';
import {identifyRules} from '../../../../view/start/game-summary.ts';
import {WaitingLayout, type Body} from '../waiting/waiting-layout.tsx';
import {BoardChoice} from './board-choice.tsx';
import type {Desk, HostPage} from './host-page.ts';
import {mainPage} from './main-page.ts';
import {optionsPage} from './options-page.ts';
import {likelySeats} from './quick-rules.ts';
import {RulesChoice} from './rules-choice.tsx';
import {seatPage} from './seat-page.ts';

/** For the note under the menu, with its margins. It does not depend on the note, so that the chat keeps still. */
const NOTE_ROWS = {least: 2, most: 5};
/** The chat gets this many rows beyond its least before the note grows. */
const CHAT_FIRST = 2;

/** The page that this entry of the first one opens. There is none once its seat or its watcher has gone. */
function pageFor(desk: Desk, id: string | undefined): HostPage | undefined {
	if (id === 'options') return optionsPage(desk);
	const row = roster(desk.view).find(other => other.id === id);
	return row && seatPage(desk, row);
}

/** It gives up its margin before its end, and shows where that is cut. */
function fitNote(note: readonly Line[], {width, height}: Size): Line[] {
	if (note.length < height) return [BLANK, ...note];
	return [
		...note.slice(0, height - 1),
		clip(
			note.slice(height - 1).flatMap((row, at) => (at > 0 ? [{text: ' '}, ...row] : row)),
			width,
		),
	];
}

type Props = {readonly lobby: Lobby; readonly room: HostedRoom; readonly view: RoomView; readonly onClose: () => void};

/** The host sets the table while friends arrive. */
export function HostWaitingRoom({lobby, room: {visit, steward, notes}, view, onClose}: Props): ReactNode {
	const [form, setForm] = useState<'board' | 'rules'>();
	const [mainCursor, setMainCursor] = useState('start');
	const [opened, setOpened] = useState<{readonly id: string; readonly cursor?: string}>();
	const [problem, setProblem] = useState(notes.at(0));
	const [{board}, players] = [view, likelySeats(view).length];
	const rulesName = useMemo(() => identifyRules(lobby, board, players).name, [lobby, board, players]);
	const choice = {lobby, view, onChange: steward.setBoard, onDone: () => setForm(undefined)};
	if (form === 'board') return <BoardChoice {...choice} />;
	if (form === 'rules') return <RulesChoice {...choice} />;

	const desk = {view, steward, back: () => setOpened(undefined)};
	const inner = pageFor(desk, opened?.id);
	if (opened && !inner) setOpened(undefined);
	const doors = {
		chooseBoard: () => setForm('board'),
		chooseRules: () => setForm('rules'),
		open: (id: string) => setOpened({id}),
	};
	const {title, entries} = inner ?? mainPage(desk, rulesName, doors);
	const cursor = inner ? opened?.cursor : mainCursor;
	// When a row goes from under the cursor, the next Enter must not start the game.
	const current =
		entries.find(({id}) => id === cursor) ?? entries.findLast(({id}) => id === 'bot' || id === 'options') ?? entries[0];
	const move = (id: string): void => {
		setProblem(undefined);
		if (opened) setOpened({...opened, cursor: id});
		else setMainCursor(id);
	};

	const act = (action: () => void): void => {
		const result = attempt(action);
		setProblem(result instanceof InputError ? result.message : undefined);
	};

	const onKey = (name: string): void => {
		if (name === 'escape' || name === 'q') act(inner ? desk.back : onClose);
		else if (name === 'left' || name === 'right') act(() => current.step?.(name === 'left' ? -1 : 1));
	};

	const body = ({width, height}: Size, isActive: boolean): Body => {
		const rows = Math.min(entries.length, height - NOTE_ROWS.least);
		const noteRoom = {width, height: clamp(height - rows - CHAT_FIRST, NOTE_ROWS.least, NOTE_ROWS.most)};
		const note = problem === undefined ? paragraph(current.about, width, DIM) : problemLines(problem, width);
		const guarded = entries.map(entry => ({...entry, run: () => act(entry.run)}));
		const node = (
			<>
				<Menu entries={guarded} cursor={current.id} onMove={move} width={width} rows={rows} isActive={isActive} />
				<Rows lines={fitNote(note, noteRoom)} width={width} />
			</>
		);
		return {node, rows: rows + noteRoom.height};
	};

	const action: Hint = current.step ? ['←→', 'change'] : ['Enter', 'confirm'];
	return (
		<WaitingLayout
			visit={visit}
			view={view}
			title={title}
			body={body}
			hints={[CHOOSE, action, inner ? BACK : ['q', 'close']]}
			onKey={onKey}
		/>
	);
}
