import {useEffect, useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import type {Size} from '../../layout/geometry.ts';
import {preview} from '../../layout/miniature.ts';
import {ACCENT} from '../../layout/palette.ts';
import {DIM, paragraph, type Line} from '../../layout/spans.ts';
import type {BoardEntry, Lobby, OpenedBoard, OpenGame, Settings} from '../../lobby/lobby.ts';
import {FIRST_BOARD} from '../../lobby/ready-game.ts';
import type {Seat} from '../../match/seat.ts';
import {useKeys, useTerminal} from '../../terminal/context.ts';
import {clean} from '../../text/clean.ts';
import {questionOf, type ColumnQuestion} from '../../text/column-question.ts';
import {InputError} from '../../text/input-error.ts';
import {ellipsize} from '../../text/width.ts';
import {count} from '../../text/words.ts';
import {CHOOSE} from '../parts/hints.ts';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {gameSummary} from './game-summary.ts';
import {saveLines} from './saves-form.tsx';
import {useReadyGame} from './use-ready-game.ts';
import {useUsualLength} from './use-usual-length.ts';

/** The first boards each have a digit for a key. */
const NUMBERED_BOARDS = 9;

export const FILE_ADVICE =
	'Play on your own streets, campus or office. A list of names, one to a line, is enough. ' +
	'Spreadsheets (xlsx, CSV), .dat files, YAML and JSON work too.';

const EDITOR_ADVICE =
	'Type your own streets straight onto the Classic board, or paste a list of them. ' +
	'Change any price or rule, test it with bots, and play it. It saves itself as you go.';

export function boardPreview({board, notes = []}: OpenedBoard, room: Size): Line[] {
	return preview(board, room, notes.flatMap(note => paragraph(note, room.width, ACCENT)).slice(0, room.height / 2));
}

type Props = {
	readonly lobby: Lobby;
	readonly remembered: Settings;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly usual: string | undefined;
	/** Whether the player has come back from a later form. */
	readonly isReturn: boolean;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onAsk: (question: ColumnQuestion) => void;
	readonly onOpenFile: () => void;
	readonly onEdit: () => void;
	readonly onResume: (game: OpenGame) => void;
	readonly onOpenSaves: (failure?: {file: string; inputError: Error}) => void;
};

export function BoardForm({
	lobby,
	remembered,
	onStart,
	usual,
	onChoose,
	onAsk,
	onOpenFile,
	onEdit,
	onResume,
	onOpenSaves,
	isReturn,
}: Props): ReactNode {
	const {quit} = useTerminal();
	const wait = useWait();
	const {form, aside} = useColumns();
	const [{boards, hasSaves, unfinished, now}] = useState(() => {
		const known = lobby.boards();
		// The last board may have been a file from anywhere.
		const last =
			usual === undefined || known.some(({id}) => id === usual)
				? []
				: [{id: usual, label: clean(usual.split(/[/\\]/).at(-1) ?? '')}];
		const saves = lobby.saveFolder.list();
		const all: BoardEntry[] = [...known, ...last];
		return {
			boards: all,
			hasSaves: saves.length + lobby.saveFolder.bin.size > 0,
			unfinished: lobby.saveFolder.latestUnfinished(saves),
			now: Date.now(),
		};
	});
	const [cursor, setCursor] = useState(isReturn && usual !== undefined ? usual : unfinished ? 'continue' : 'play');
	const ready = useReadyGame(lobby, remembered, cursor === 'play');
	const readyGame = ready.game instanceof InputError ? undefined : ready.game;
	const length = useUsualLength(lobby, cursor === 'play' ? readyGame?.board : undefined, readyGame?.seats.length ?? 0);
	/** What came of opening each board so far: an offer, or why there is none. */
	const [results, setResults] = useState(
		() => new Map<string, OpenedBoard | string | undefined>(boards.map(({id, opened}) => [id, opened])),
	);

	const open = (id: string, then?: (opened: OpenedBoard) => void): void => {
		const keep = (result: OpenedBoard | string): void => setResults(known => new Map(known).set(id, result));
		wait(lobby.openBoard(id), then ?? keep, error => {
			const question = questionOf(error);
			if (question && then) onAsk(question);
			else keep(question ? `Press Enter to say what this file's columns are.\n${error.message}` : error.message);
		});
	};

	const shown = results.get(cursor);
	const isUnread = results.has(cursor) && shown === undefined;
	// oxlint-disable-next-line react/exhaustive-deps -- A file is read once, when the cursor first reaches it.
	useEffect(() => (isUnread ? open(cursor) : undefined), [cursor, isUnread]);

	const resume = (file: string): void =>
		wait(lobby.saveFolder.resume(file), onResume, inputError => onOpenSaves({file, inputError}));
	const isAgain = remembered.board !== undefined;
	const readyLabel = boards.find(({id}) => id === (remembered.board ?? FIRST_BOARD))?.label ?? '';
	const entries: MenuEntry[] = [
		...(unfinished
			? [
					{
						id: 'continue',
						label: 'Continue',
						detail: unfinished.summary()?.board.slice(0, 14),
						run: () => resume(unfinished.file),
					},
				]
			: []),
		{
			id: 'play',
			label: [{text: isAgain ? 'Play again' : 'Play now', bold: true, ...ACCENT}],
			detail: ellipsize(readyLabel, 14),
			run: () => ready.open(({board, seats}) => onStart(board, seats), onAsk),
		},
		...boards.map(({id, label, opened}, index) => ({
			id,
			label: [{text: index < NUMBERED_BOARDS ? `${index + 1} ` : '  ', ...DIM}, {text: label}],
			detail: opened && count(opened.board.spaces.length, 'space'),
			// A file is read again, since its author may have mended it meanwhile.
			run: () => (opened ? onChoose(opened, id) : open(id, fresh => onChoose(fresh, id))),
		})),
		{id: 'edit', label: 'Make a board', run: onEdit},
		{id: 'file', label: 'Open a file…', run: onOpenFile},
		...(hasSaves ? [{id: 'saves', label: 'Saved games…', run: () => onOpenSaves()}] : []),
		{id: 'quit', label: 'Quit', run: quit},
	];
	useKeys(({name}) => {
		if (name === 'q') return quit();
		const id = name === 'p' ? 'play' : /^[1-9]$/.test(name) ? boards.at(Number(name) - 1)?.id : undefined;
		if (id === undefined) return;
		// The cursor goes there too, so that any problem shows beside it.
		setCursor(id);
		entries.find(entry => entry.id === id)?.run();
	});

	const beside = (): Line[] => {
		if (cursor === 'play' && ready.game instanceof InputError) {
			const heading = isAgain ? 'The last game cannot be played again.' : 'This game cannot be played.';
			return problemLines(`${heading}\n${ready.game.message}\nChoose a board to set up another.`, aside.width);
		}

		if (cursor === 'play') return readyGame ? gameSummary(lobby, readyGame, length, aside) : [];
		if (cursor === 'continue' && unfinished) return saveLines(unfinished, aside.width, now);
		if (cursor === 'file') return paragraph(FILE_ADVICE, aside.width, DIM);
		if (cursor === 'edit') return paragraph(EDITOR_ADVICE, aside.width, DIM);
		return typeof shown === 'object' ? boardPreview(shown, aside) : problemLines(shown, aside.width);
	};

	return (
		<FormLayout
			title="Choose a board, or play"
			aside={beside()}
			hints={[
				CHOOSE,
				['Enter', 'confirm'],
				[`1-${Math.min(NUMBERED_BOARDS, boards.length)}`, 'a board'],
				['p', isAgain ? 'play again' : 'play now'],
				['q', 'quit'],
			]}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</FormLayout>
	);
}
