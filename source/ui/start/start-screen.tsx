import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {withRoomForSix, type Lobby, type Offer, type OpenGame, type Plan} from '../../lobby/lobby.ts';
import {fewestPlayers} from '../../lobby/seating.ts';
import type {Seat} from '../../match/seat.ts';
import {BoardStep} from './board-step.tsx';
import {CountStep} from './count-step.tsx';
import {FileStep} from './file-step.tsx';
import {GameStep} from './game-step.tsx';
import {NamesStep} from './names-step.tsx';
import {RulesStep} from './rules-step.tsx';
import {SavesStep} from './saves-step.tsx';

type Step =
	| {readonly kind: 'board' | 'file'}
	| {readonly kind: 'saves'; readonly failure?: {readonly file: string; readonly mistake: Error}}
	| {readonly kind: 'game'; readonly offer: Offer}
	| {readonly kind: 'count' | 'rules'; readonly board: Board}
	| {readonly kind: 'names'; readonly board: Board; readonly size: number};

function stepForPlayers(board: Board): Step {
	const {maxPlayers} = board.rules;
	return fewestPlayers(board) < maxPlayers ? {kind: 'count', board} : {kind: 'names', board, size: maxPlayers};
}

function stepFor(offer: Offer): Step {
	return offer.borrowsRules
		? {kind: 'game', offer: {...offer, board: withRoomForSix(offer)}}
		: stepForPlayers(offer.board);
}

/** All that has been chosen or typed, which outlasts the step that asked for it. */
type Answers = {
	readonly boardId: string | undefined;
	readonly typedFile: string;
	readonly size: number;
	readonly seats: readonly Seat[];
	readonly typedNames: readonly string[];
	readonly houseRules?: {readonly original: Board; readonly board: Board};
	readonly isReturn: boolean;
};

type Props = {
	readonly lobby: Lobby;
	readonly plan: Plan;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly onResume: (game: OpenGame) => void;
	readonly onReplay: (game: OpenGame) => void;
};

/** Board, players, names and house rules, a step at a time. Escape goes back, and keeps the answers. */
export function StartScreen({lobby, plan, onStart, onResume, onReplay}: Props): ReactNode {
	const [steps, setSteps] = useState<readonly Step[]>([
		{kind: 'board'},
		...(plan.board ? [stepFor({...plan, board: plan.board})] : []),
	]);
	const [answers, setAnswers] = useState((): Answers => {
		const remembered = lobby.settings();
		const seats = plan.seats ?? remembered.seats ?? [];
		return {boardId: remembered.board, size: seats.length, seats, typedNames: [], typedFile: '', isReturn: false};
	});
	const back = (): void => setSteps(steps.slice(0, -1));
	const keep = (change?: Partial<Answers>): void => setAnswers(kept => ({...kept, ...change}));
	const go = (next: Step, change?: Partial<Answers>): void => {
		keep(change);
		setSteps([...steps, next]);
	};

	const chooseBoard = (offer: Offer, boardId: string): void => go(stepFor(offer), {boardId, isReturn: true});
	const step = steps[steps.length - 1];
	switch (step.kind) {
		case 'board':
			return (
				<BoardStep
					lobby={lobby}
					usual={answers.boardId}
					isReturn={answers.isReturn}
					onResume={onResume}
					onOpenSaves={failure => go({kind: 'saves', failure})}
					onChoose={chooseBoard}
					onOpenFile={() => go({kind: 'file'})}
				/>
			);
		case 'saves':
			return (
				<SavesStep shelf={lobby.shelf} failure={step.failure} onResume={onResume} onReplay={onReplay} onBack={back} />
			);
		case 'file':
			return (
				<FileStep
					lobby={lobby}
					typed={answers.typedFile}
					onType={typedFile => keep({typedFile})}
					onChoose={chooseBoard}
					onBack={back}
				/>
			);
		case 'game':
			return <GameStep lobby={lobby} offer={step.offer} onChoose={board => go(stepForPlayers(board))} onBack={back} />;
		case 'count':
			return (
				<CountStep
					board={step.board}
					usual={answers.size}
					onChoose={size => go({...step, kind: 'names', size}, {size})}
					onBack={back}
				/>
			);
		case 'names':
			return (
				<NamesStep
					board={step.board}
					size={step.size}
					usual={answers.seats}
					typed={answers.typedNames}
					onChange={(seats, typedNames) => keep({seats, typedNames})}
					onChoose={seats => go({kind: 'rules', board: step.board}, {seats})}
					onBack={back}
				/>
			);
		case 'rules':
			return (
				<RulesStep
					hasBots={answers.seats.some(({bot}) => bot)}
					lobby={lobby}
					original={step.board}
					board={answers.houseRules?.original === step.board ? answers.houseRules.board : step.board}
					onChange={board => keep({houseRules: {original: step.board, board}})}
					onStart={board => onStart(board, answers.seats)}
					onBack={back}
				/>
			);
	}
}
