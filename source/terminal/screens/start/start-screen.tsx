import {useState, type ReactNode} from 'react';
import type {BoardQuestion} from '../../../board/questions.ts';
import type {Board} from '../../../game/engine/index.ts';
import type {GamePlan, Lobby, OpenedBoard, OpenGame} from '../../../table/lobby/lobby.ts';
import {hasPresets} from '../../../table/lobby/presets.ts';
import {fewestPlayers} from '../../../table/lobby/seating.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {AllBoardsForm} from './all-boards-form.tsx';
import {BoardForm} from './board-form.tsx';
import {CountForm} from './count-form.tsx';
import {FileForm} from './file-form.tsx';
import {GameForm, needsGameForm} from './game-form.tsx';
import {NamesForm} from './names-form.tsx';
import {PresetForm} from './preset-form.tsx';
import {QuestionForms} from './question-forms.tsx';
import {RulesForm} from './rules-form.tsx';
import {SavesForm} from './saves-form.tsx';

type Form =
	| {readonly kind: 'board' | 'file'}
	| {readonly kind: 'allBoards'; readonly first: string}
	| {readonly kind: 'saves'; readonly failure?: {readonly file: string; readonly inputError: Error}}
	| {readonly kind: 'question'; readonly question: BoardQuestion}
	| {readonly kind: 'game'; readonly opened: OpenedBoard}
	| {readonly kind: 'count' | 'preset' | 'rules'; readonly board: Board}
	| {readonly kind: 'names'; readonly board: Board; readonly size: number};

function formForPlayers(board: Board): Form {
	const {maxPlayers} = board.rules;
	return fewestPlayers(board) < maxPlayers ? {kind: 'count', board} : {kind: 'names', board, size: maxPlayers};
}

function formFor(opened: OpenedBoard): Form {
	return needsGameForm(opened) ? {kind: 'game', opened} : formForPlayers(opened.board);
}

/** All that has been chosen or typed, which outlasts the form that asked for it. */
type Answers = {
	readonly boardId: string | undefined;
	readonly typedFile: string;
	readonly size: number;
	readonly seats: readonly Seat[];
	readonly typedNames: readonly string[];
	readonly houseRules?: {readonly original: Board; readonly board: Board};
	readonly isReturn: boolean;
	readonly hasSeenHouseRules?: boolean;
};

type Props = {
	readonly lobby: Lobby;
	readonly plan: GamePlan;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly onResume: (game: OpenGame) => void;
	readonly onReplay: (game: OpenGame) => void;
	readonly onEdit: () => void;
	/** Opens a room for friends, or fails with the reason. */
	readonly onHost: () => Promise<void>;
};

/** Board, players, names and house rules, a form at a time. Escape goes back, and keeps the answers. */
export function StartScreen({lobby, plan, onStart, onResume, onReplay, onEdit, onHost}: Props): ReactNode {
	const [forms, setForms] = useState<readonly Form[]>([
		{kind: 'board'},
		...(plan.board ? [formFor({...plan, board: plan.board})] : []),
		...(plan.question ? [{kind: 'question', question: plan.question} as const] : []),
	]);
	const [remembered] = useState(() => {
		const settings = lobby.settings();
		return {...settings, seats: plan.seats ?? settings.seats};
	});
	const [answers, setAnswers] = useState((): Answers => {
		const seats = remembered.seats ?? [];
		return {boardId: remembered.board, size: seats.length, seats, typedNames: [], typedFile: '', isReturn: false};
	});
	const back = (): void => setForms(forms.slice(0, -1));
	const keep = (change?: Partial<Answers>): void => setAnswers(kept => ({...kept, ...change}));
	const go = (next: Form, change?: Partial<Answers>): void => {
		keep(change);
		setForms([...forms, next]);
	};

	const chooseBoard = (opened: OpenedBoard, boardId: string): void =>
		go(formFor(opened), {boardId, isReturn: true, hasSeenHouseRules: false});
	const ask = (question: BoardQuestion): void => go({kind: 'question', question});
	const withHouseRules = (board: Board): Board =>
		answers.houseRules?.original === board ? answers.houseRules.board : board;
	const form = forms[forms.length - 1];
	switch (form.kind) {
		case 'board':
			return (
				<BoardForm
					lobby={lobby}
					remembered={remembered}
					onStart={onStart}
					usual={answers.boardId}
					isReturn={answers.isReturn}
					onResume={onResume}
					onEdit={onEdit}
					onHost={onHost}
					onOpenSaves={failure => go({kind: 'saves', failure})}
					onChoose={chooseBoard}
					onAsk={ask}
					onOpenAll={first => go({kind: 'allBoards', first}, {isReturn: false})}
					onOpenFile={() => go({kind: 'file'})}
				/>
			);
		case 'allBoards':
			return (
				<AllBoardsForm
					lobby={lobby}
					usual={answers.boardId}
					first={(answers.isReturn && answers.boardId) || form.first}
					onChoose={chooseBoard}
					onAsk={ask}
					onBack={back}
				/>
			);
		case 'saves':
			return (
				<SavesForm
					saveFolder={lobby.saveFolder}
					failure={form.failure}
					onResume={onResume}
					onReplay={onReplay}
					onBack={back}
				/>
			);
		case 'file':
			return (
				<FileForm
					lobby={lobby}
					typed={answers.typedFile}
					onType={typedFile => keep({typedFile})}
					onAsk={ask}
					onChoose={chooseBoard}
					onBack={back}
				/>
			);
		case 'question':
			return <QuestionForms lobby={lobby} question={form.question} onChoose={chooseBoard} onBack={back} />;
		case 'game':
			return (
				<GameForm lobby={lobby} opened={form.opened} onChoose={board => go(formForPlayers(board))} onBack={back} />
			);
		case 'count':
			return (
				<CountForm
					board={form.board}
					usual={answers.size}
					onChoose={size => go({...form, kind: 'names', size}, {size})}
					onBack={back}
				/>
			);
		case 'names':
			return (
				<NamesForm
					board={form.board}
					size={form.size}
					usual={answers.seats}
					typed={answers.typedNames}
					onChange={(seats, typedNames) => keep({seats, typedNames})}
					onChoose={seats => go({kind: hasPresets(form.board) ? 'preset' : 'rules', board: form.board}, {seats})}
					onBack={back}
				/>
			);
		case 'preset':
			return (
				<PresetForm
					lobby={lobby}
					board={withHouseRules(form.board)}
					seats={answers.seats}
					opensOnHouseRules={answers.hasSeenHouseRules ?? false}
					onStart={board => onStart(board, answers.seats)}
					onHouseRules={() => go({kind: 'rules', board: form.board}, {hasSeenHouseRules: true})}
					onBack={back}
				/>
			);
		case 'rules':
			return (
				<RulesForm
					seats={answers.seats}
					lobby={lobby}
					original={form.board}
					board={withHouseRules(form.board)}
					onChange={board => keep({houseRules: {original: form.board, board}})}
					onStart={board => onStart(board, answers.seats)}
					onBack={back}
				/>
			);
	}
}
