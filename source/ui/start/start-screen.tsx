import {useState, type ReactNode} from 'react';
import type {Board} from '../../engine/index.ts';
import {withRoomForSix, type Lobby, type Offer, type Plan, type Resumed} from '../../match/lobby.ts';
import {fewestPlayers, type Seat} from '../../match/seats.ts';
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

type Props = {
	readonly lobby: Lobby;
	readonly plan: Plan;
	readonly onStart: (board: Board, seats: readonly Seat[]) => void;
	readonly onResume: (resumed: Resumed) => void;
	readonly onReplay: (resumed: Resumed) => void;
};

/** Board, players, names and house rules, a step at a time. Escape goes back, and keeps the answers as defaults. */
export function StartScreen({lobby, plan, onStart, onResume, onReplay}: Props): ReactNode {
	const [steps, setSteps] = useState<readonly Step[]>([
		{kind: 'board'},
		...(plan.board ? [stepFor({...plan, board: plan.board})] : []),
	]);
	const [answers, setAnswers] = useState(() => {
		const remembered = lobby.settings();
		const seats = plan.seats ?? remembered.seats ?? [];
		return {boardId: remembered.board, size: seats.length, seats, isReturn: false};
	});
	const back = (): void => setSteps(steps.slice(0, -1));
	const go = (next: Step, change?: Partial<typeof answers>): void => {
		setAnswers({...answers, ...change});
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
			return <FileStep lobby={lobby} onChoose={chooseBoard} onBack={back} />;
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
					onChoose={seats => go({kind: 'rules', board: step.board}, {seats})}
					onBack={back}
				/>
			);
		case 'rules':
			return (
				<RulesStep
					hasBots={answers.seats.some(({bot}) => bot)}
					lobby={lobby}
					board={step.board}
					onStart={board => onStart(board, answers.seats)}
					onBack={back}
				/>
			);
	}
}
