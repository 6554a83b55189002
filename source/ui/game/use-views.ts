import {useState} from 'react';
import type {View} from './page.ts';

/** An open view, and where its cursor has been moved to. */
export type Layer = {readonly view: View; readonly cursor?: string};

export type Views = {
	readonly layers: readonly Layer[];
	readonly open: (view: View) => void;
	readonly back: () => void;
	readonly closeAll: () => void;
	readonly moveCursor: (cursor: string) => void;
};

export function useViews(root: View): Views {
	const [layers, setLayers] = useState<readonly Layer[]>([{view: root}]);
	return {
		layers,
		open: view => setLayers(open => [...open, {view}]),
		back: () => setLayers(open => open.slice(0, Math.max(1, open.length - 1))),
		closeAll: () => setLayers([{view: root}]),
		moveCursor: cursor => setLayers(open => open.with(-1, {...open[open.length - 1], cursor})),
	};
}
