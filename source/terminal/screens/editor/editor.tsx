import {useMemo, useState, type ReactNode} from 'react';
import {markControls} from '../../../base/clean.ts';
import {settle, type InputError} from '../../../base/errors.ts';
import {range} from '../../../base/numbers.ts';
import {checkBoard} from '../../../board/editing/check.ts';
import type {BoardDraft, UnfinishedDraft} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import {STAND_IN} from '../../../table/lobby/ladder.ts';
import type {GamePlan, Lobby} from '../../../table/lobby/lobby.ts';
import {fewestPlayers, playerCountProblem} from '../../../table/lobby/seating.ts';
import {completeSeats} from '../../../table/lobby/start-seats.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {TerminalContext, useTerminal} from '../../device/context.ts';
import {EditorScreen} from './editor-screen.tsx';
import {BROWSING, settledBoard, useEditorState} from './editor-state.ts';
import {choosingBoard} from './questions.ts';
import {useTrial} from './use-trial.ts';

export type EditorProps = {
	readonly lobby: Lobby;
	readonly draft: BoardDraft;
	readonly onLeave: () => void;
	/** The screens of a game, which call `back` in place of going to the start screen. */
	readonly gameFor: (plan: GamePlan, back: () => void) => ReactNode;
};

/** The last game's players if they include a person and the board seats them, and otherwise one person against bots. */
function seatsFor(lobby: Lobby, board: Board): Seat[] {
	const {seats = []} = lobby.settings();
	const usual = range(0, fewestPlayers(board)).map((seat): Seat => ({name: '', ...(seat > 0 && {bot: STAND_IN})}));
	const isFit = seats.some(({bot}) => !bot) && !playerCountProblem(board, seats.length);
	return completeSeats(board, isFit ? seats : usual);
}

/** It stays mounted under a game, so that the cursor and the undoing are as they were on the way back. */
function DraftEditor({
	lobby,
	draft,
	onLeave,
	gameFor,
	onOpen,
}: EditorProps & {readonly onOpen: (draft: BoardDraft) => void}): ReactNode {
	const terminal = useTerminal();
	const {update, ...shown} = useEditorState(draft);
	const {toggle, ...trial} = useTrial(lobby.workbench);
	const [plan, setPlan] = useState<GamePlan>();
	const inGame = useMemo(() => {
		const back = (): void => {
			lobby.adopt(undefined);
			if (draft.file !== undefined) lobby.remember({board: draft.file, like: undefined, rules: {}});
			setPlan(undefined);
		};

		return {...terminal, quit: back, quitsTo: 'editor'};
	}, [terminal, lobby, draft]);
	if (plan) return <TerminalContext value={inGame}>{gameFor(plan, inGame.quit)}</TerminalContext>;

	const refuse = ({message}: InputError): void =>
		update(state => ({...state, message: {text: message.replaceAll(/\s+/g, ' '), isWarning: true}}));
	const open = (opening: Promise<BoardDraft>): void => terminal.holdKeys(settle(opening, onOpen, refuse));
	const offerBoards = (unfinished: readonly UnfinishedDraft[]): void =>
		update(state => {
			const unsound = checkBoard(settledBoard(state)).playable ? undefined : draft;
			return {...state, mode: choosingBoard(lobby, unfinished, unsound, open, update)};
		});
	const play = (board: Board): void => {
		lobby.onlyTry(board);
		setPlan({board, seats: seatsFor(lobby, board), notes: ['This try is not saved. q goes back to the editor.']});
	};

	const tellPrinted = (file: string): void =>
		update(state => ({
			...state,
			mode: BROWSING,
			message: {text: `Open this in a browser, and print it: ${markControls(file)}`},
		}));
	return (
		<EditorScreen
			{...shown}
			draft={draft}
			update={update}
			trial={trial}
			toggleTrial={toggle}
			play={play}
			print={(board, paper) => terminal.holdKeys(settle(lobby.workbench.print(board, paper), tellPrinted, refuse))}
			chooseBoard={() => terminal.holdKeys(settle(lobby.workbench.unfinished(), offerBoards, refuse))}
			leave={onLeave}
		/>
	);
}

export function Editor(props: EditorProps): ReactNode {
	const [{draft, opened}, setOpen] = useState({draft: props.draft, opened: 0});
	return (
		<DraftEditor key={opened} {...props} draft={draft} onOpen={next => setOpen({draft: next, opened: opened + 1})} />
	);
}
