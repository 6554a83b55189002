import {useEffect, useState} from 'react';
import type {Workbench} from '../../../board/editing/workbench.ts';
import type {Board} from '../../../game/engine/index.ts';
import {describeTrial} from '../../../view/sentences/lengths.ts';

/** Games under way, or what came of the last ones and on which board. */
export type TrialState = {readonly progress?: number; readonly result?: {readonly board: Board; readonly text: string}};

const PROGRESS_STEPS = 20;

/** Asking while games are under way on the same board stops them. */
export function useTrial({trial}: Workbench): TrialState & {readonly toggle: (board: Board) => void} {
	const [running, setRunning] = useState<Board>();
	const [progress, setProgress] = useState(0);
	const [result, setResult] = useState<TrialState['result']>();
	useEffect(() => {
		if (!running) return undefined;
		const stop = new AbortController();
		const finish = (text: string | undefined): void => {
			if (stop.signal.aborted || text === undefined) return;
			setResult({board: running, text});
			setRunning(undefined);
		};

		trial(running, stop.signal, share => setProgress(Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS)).then(
			outcome => finish(outcome && describeTrial(outcome)),
			(error: unknown) =>
				finish(`The games could not be played: ${error instanceof Error ? error.message : String(error)}`),
		);
		return () => stop.abort();
	}, [running, trial]);

	const toggle = (board: Board): void => {
		setRunning(now => (now === board ? undefined : board));
		setProgress(0);
		setResult(undefined);
	};

	return {progress: running && progress, result, toggle};
}
