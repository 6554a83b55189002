import {useState, type ReactNode} from 'react';
import {Reviewer} from '../../../analysis/review/reviewer.ts';
import type {OpenGame} from '../../../table/lobby/lobby.ts';
import type {Speed} from '../../../table/match/pace.ts';
import type {Viewpoint} from '../../../table/match/viewpoint.ts';
import type {ReviewFinding} from '../../../view/pages/review-panels.ts';
import {useTerminal} from '../../device/context.ts';
import {GameScreen} from '../game/game-screen.tsx';
import {ReviewView, type Selection} from './review-view.tsx';
import {useReview} from './use-review.ts';

export type ReviewProps = {
	readonly game: OpenGame;
	/** Without it there is nowhere to go back to, and leaving quits. */
	readonly onBack: (() => void) | undefined;
	readonly onSpeed: (speed: Speed) => void;
};

function replayAt(viewpoint: Viewpoint, cursor: number): Viewpoint {
	const replay = viewpoint.replay();
	replay.send(replay.steps[0], {kind: 'seek', cursor});
	return replay;
}

/** The review of a game, or the replay of one of its moments, which leads back to the same place in the review. */
export function ReviewScreen({game, onBack, onSpeed}: ReviewProps): ReactNode {
	const {quit} = useTerminal();
	// A copy keeps the moments in place, even if the host undoes the game under a guest who is reading.
	const [copy] = useState(() => replayAt(game.viewpoint, game.viewpoint.cursor));
	const reviewer = Reviewer.of(copy);
	const [isStopped, setIsStopped] = useState(false);
	const review = useReview(reviewer, isStopped);
	const [selection, setSelection] = useState<Selection>({topic: 0, row: 0});
	const [replay, setReplay] = useState<OpenGame>();
	const open = ({moment, story}: ReviewFinding): void =>
		setReplay(moment && {viewpoint: replayAt(copy, moment.cursor), notes: story});
	if (replay) return <GameScreen game={replay} onLeave={() => setReplay(undefined)} onSpeed={onSpeed} />;
	return (
		<ReviewView
			game={reviewer.game}
			review={review}
			selection={selection}
			onSelect={setSelection}
			isStopped={isStopped}
			onStop={setIsStopped}
			onOpen={open}
			onBack={onBack ?? quit}
		/>
	);
}
