import {useState, type ReactNode} from 'react';
import {InputError} from '../../../base/errors.ts';
import {ellipsize} from '../../../base/width.ts';
import {count} from '../../../base/words.ts';
import type {BoardQuestion} from '../../../board/questions.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby, OpenedBoard, OpenGame, Settings} from '../../../table/lobby/lobby.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {FIRST_BOARD} from '../../../view/start/ready-game.ts';
import {useKeys, useTerminal} from '../../device/context.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {DIM, paragraph, type Line} from '../../layout/style/spans.ts';
import {CHOOSE} from '../parts/hints.ts';
import {Menu, type MenuEntry} from '../parts/menu.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FILE_ADVICE} from './file-form.tsx';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';
import {gameSummary} from './game-summary.ts';
import {saveLines} from './saves-form.tsx';
import {useBoardList} from './use-board-list.ts';
import {useReadyGame} from './use-ready-game.ts';
import {useUsualLength} from './use-usual-length.ts';

/** With no more than these, the whole menu fits the smallest window. */
const ROWS_FOR_FILES = 3;

const FRIENDS_ADVICE =
	'Friends join from their own phones and computers, by a link or by one ssh command, with nothing to install. ' +
	'This opens a port on this machine, and only someone who has your code gets in.';

const MORE_ADVICE = 'Every board in your boards folder. The one that you played last stays on this menu.';

const EDITOR_ADVICE =
	'Type your own streets straight onto the Classic board, or paste a list of them. ' +
	'Change any price or rule, test it with bots, and play it. It saves itself as you go.';

type Props = {
	readonly lobby: Lobby;
	readonly remembered: Settings;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly usual: string | undefined;
	/** Whether the player has come back from a later form. */
	readonly isReturn: boolean;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onAsk: (question: BoardQuestion) => void;
	readonly onOpenAll: (first: string) => void;
	readonly onOpenFile: () => void;
	readonly onEdit: () => void;
	readonly onHost: () => Promise<void>;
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
	onOpenAll,
	onOpenFile,
	onEdit,
	onHost,
	onResume,
	onOpenSaves,
	isReturn,
}: Props): ReactNode {
	const {quit} = useTerminal();
	const wait = useWait();
	const {form, aside} = useColumns();
	const [{hasSaves, unfinished, now}] = useState(() => {
		const saves = lobby.saveFolder.list();
		return {
			hasSaves: saves.length + lobby.saveFolder.bin.size > 0,
			unfinished: lobby.saveFolder.latestUnfinished(saves),
			now: Date.now(),
		};
	});
	const [cursor, setCursor] = useState(isReturn && usual !== undefined ? usual : unfinished ? 'continue' : 'play');
	const ready = useReadyGame(lobby, remembered, cursor === 'play');
	const readyGame = ready.game instanceof InputError ? undefined : ready.game;
	const length = useUsualLength(lobby, cursor === 'play' ? readyGame?.board : undefined, readyGame?.seats.length ?? 0);
	const boards = useBoardList({lobby, usual, rowsForFiles: ROWS_FOR_FILES, cursor, onMove: setCursor, onChoose, onAsk});
	const [roomProblem, setRoomProblem] = useState<string>();

	const resume = (file: string): void =>
		wait(lobby.saveFolder.resume(file), onResume, inputError => onOpenSaves({file, inputError}));
	const isAgain = remembered.board !== undefined;
	const readyLabel = boards.labelOf(remembered.board ?? FIRST_BOARD);
	const entries: MenuEntry[] = [
		...(unfinished
			? [
					{
						id: 'continue',
						label: 'Continue',
						detail: ellipsize(unfinished.summary()?.board ?? '', 14),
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
		...boards.entries,
		...boards.leftOut
			.slice(0, 1)
			.map(({id}) => ({
				id: 'more',
				label: `  ${count(boards.leftOut.length, 'more board')}…`,
				run: () => onOpenAll(id),
			})),
		{
			id: 'friends',
			label: 'Play with friends',
			run: () =>
				wait(
					onHost(),
					() => {},
					({message}) => setRoomProblem(message),
				),
		},
		{id: 'edit', label: 'Make a board', run: onEdit},
		{id: 'file', label: 'Open a file…', run: onOpenFile},
		...(hasSaves ? [{id: 'saves', label: 'Saved games…', run: () => onOpenSaves()}] : []),
		{id: 'quit', label: 'Quit', run: quit},
	];
	useKeys(({name}) => {
		if (name === 'q') return quit();
		if (name !== 'p') return;
		// The cursor goes there too, so that any problem shows beside it.
		setCursor('play');
		entries.find(entry => entry.id === 'play')?.run();
	});

	const beside = (): Line[] => {
		if (cursor === 'play' && ready.game instanceof InputError) {
			const heading = isAgain ? 'The last game cannot be played again.' : 'This game cannot be played.';
			return problemLines(`${heading}\n${ready.game.message}\nChoose a board to set up another.`, aside.width);
		}

		if (cursor === 'play') return readyGame ? gameSummary(lobby, readyGame, length, aside) : [];
		if (cursor === 'continue' && unfinished) return saveLines(unfinished, aside.width, now);
		if (cursor === 'more') return paragraph(MORE_ADVICE, aside.width, DIM);
		if (cursor === 'file') return paragraph(FILE_ADVICE, aside.width, DIM);
		if (cursor === 'edit') return paragraph(EDITOR_ADVICE, aside.width, DIM);
		if (cursor !== 'friends') return boards.preview(aside);
		return roomProblem === undefined
			? paragraph(FRIENDS_ADVICE, aside.width, DIM)
			: problemLines(`The room could not be opened.\n${roomProblem}`, aside.width);
	};

	return (
		<FormLayout
			title="Choose a board, or play"
			aside={beside()}
			hints={[CHOOSE, ['Enter', 'confirm'], boards.hint, ['p', isAgain ? 'play again' : 'play now'], ['q', 'quit']]}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</FormLayout>
	);
}
