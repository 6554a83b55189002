import {useState} from 'react';
import type {Step} from '../../../table/match/timeline.ts';
import type {PageMaker} from './page.ts';

/** An open page, and where its cursor has been moved to. One that was opened for a step closes when that step passes. */
export type Layer = {readonly make: PageMaker; readonly step?: Step; readonly cursor?: string};

export type Layers = {
	readonly layers: readonly Layer[];
	readonly push: (layer: Layer) => void;
	readonly back: () => void;
	readonly closeAll: () => void;
	readonly moveCursor: (cursor: string) => void;
};

export function useLayers(root: PageMaker, step: Step): Layers {
	const [opened, setLayers] = useState<readonly Layer[]>([{make: root}]);
	const layers = opened.filter(layer => (layer.step ?? step) === step);
	if (layers.length < opened.length) setLayers(layers);
	return {
		layers,
		push: layer => setLayers(open => [...open, layer]),
		back: () => setLayers(open => open.slice(0, Math.max(1, open.length - 1))),
		closeAll: () => setLayers([{make: root}]),
		moveCursor: cursor => setLayers(open => open.with(-1, {...open[open.length - 1], cursor})),
	};
}
