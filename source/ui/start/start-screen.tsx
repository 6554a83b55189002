import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import type {BoardEntry, Lobby, Plan} from '../../match/lobby.ts';
import {fewestPlayers, type Seat} from '../../match/seats.ts';
import {BoardStep} from './board-step.tsx';
import {CountStep} from './count-step.tsx';
import {NamesStep} from './names-step.tsx';
import {RulesStep} from './rules-step.tsx';

type Step = 'board' | 'count' | 'names' | 'rules';

function hasChoiceOfSize(board: Board): boolean {
	return fewestPlayers(board) < board.rules.maxPlayers;
}

function stepAfterBoard(board: Board): Step {
	return hasChoiceOfSize(board) ? 'count' : 'names';
}

type Props = {
	readonly lobby: Lobby;
	readonly boards: readonly BoardEntry[];
	readonly plan: Plan;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
};

/** Board, players, names and house rules, a step at a time. Escape goes back, and keeps the answers as defaults. */
export function StartScreen({lobby, boards, plan, onStart}: Props): ReactNode {
	const [answers, setAnswers] = useState({
		step: plan.board ? stepAfterBoard(plan.board) : 'board',
		board: plan.board,
		size: plan.seats?.length ?? 2,
		seats: plan.seats ?? [],
	});
	const {step, board, size, seats} = answers;
	const go = (next: Step, change?: Partial<typeof answers>): void => setAnswers({...answers, ...change, step: next});

	if (step === 'board' || !board) {
		return (
			<BoardStep boards={boards} usual={board?.name} onChoose={chosen => go(stepAfterBoard(chosen), {board: chosen})} />
		);
	}

	if (step === 'count') {
		return (
			<CountStep
				board={board}
				usual={size}
				onChoose={chosen => go('names', {size: chosen})}
				onBack={() => go('board')}
			/>
		);
	}

	if (step === 'names') {
		return (
			<NamesStep
				board={board}
				size={hasChoiceOfSize(board) ? size : board.rules.maxPlayers}
				usual={seats}
				onChoose={chosen => go('rules', {seats: chosen})}
				onBack={() => go(hasChoiceOfSize(board) ? 'count' : 'board')}
			/>
		);
	}

	return <RulesStep lobby={lobby} board={board} onStart={ruled => onStart(ruled, seats)} onBack={() => go('names')} />;
}
