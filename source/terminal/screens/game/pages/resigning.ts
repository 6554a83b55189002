import {heirOf, isHopeless, isLegal} from '../../../../game/engine/index.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import type {Choice, Controls} from '../page.ts';
import {confirm} from './confirm.ts';

export function resignChoice({scene, open}: Controls): Choice[] {
	const {player} = scene.state.prompt;
	if (scene.isMoving || !scene.ownPlayers.includes(player) || !isLegal(scene, {kind: 'resign', player})) return [];
	const heir = nameOf(scene, heirOf(scene));
	const label = isHopeless(scene) ? 'Go bankrupt' : 'Resign';
	const question = {title: `${label}, ${nameOf(scene, player)}?`, facts: [`All that you own goes to ${heir}.`]};
	return [
		{
			id: 'resign',
			label,
			run: () => open(confirm({question, no: 'Play on', yes: label, run: ({act}) => act({kind: 'resign', player})})),
		},
	];
}
