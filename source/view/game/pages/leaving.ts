import {heirOf, isHopeless, isLegal} from '../../../game/engine/index.ts';
import {isAtStake} from '../../../table/match/contest.ts';
import type {LiveChoice} from '../../pages/stack.ts';
import {BOT_TAKES_OVER, describeResigning} from '../../sentences/leaving.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, confirm, withAid, type GameContext, type GamePage} from '../context.ts';

// One person's leaving of a game that goes on without them.

const RATED_LOSS = 'That is a rated loss.';

/** The way out of a debt, in the menu of its prompt. */
export function bankruptcyChoice({scene, viewpoint, open}: GameContext): LiveChoice[] {
	const {player} = scene.state.prompt;
	if (!isLegal(scene, {kind: 'resign', player})) return [];
	const label = isHopeless(scene) ? 'Go bankrupt' : 'Resign';
	const facts = [
		isAtStake(viewpoint.contest) ? RATED_LOSS : `All that you own goes to ${nameOf(scene, heirOf(scene))}.`,
	];
	const question = {title: `${label}, ${nameOf(scene, player)}?`, facts};
	const asking = confirm({question, no: 'Play on', yes: label, run: ({act}) => act({kind: 'resign', player})});
	return [{id: 'resign', label, isMinor: !isHopeless(scene), run: () => open(asking)}];
}

/** What it says follows the cursor, since a narrow panel has no room for both ways at once. */
function leavingPage(player: number): GamePage {
	return (context, cursor) => {
		const {scene, viewpoint, act} = context;
		const now = {...scene, state: scene.step.state};
		const handOver = (): void =>
			withAid(context, 'seats', ({closeAll, send}) => {
				closeAll();
				send({kind: 'leave', player});
			});
		const resign = {id: 'resign', label: 'Resign', isDeliberate: true, run: () => act({kind: 'resign', player})};
		const ifResigning = isAtStake(viewpoint.contest) ? RATED_LOSS : describeResigning(now, player);
		return {
			question: {
				title: `Leave the game, ${nameOf(scene, player)}?`,
				facts: [cursor === resign.id ? ifResigning : BOT_TAKES_OVER],
			},
			choices: [
				backChoice(context, 'Play on'),
				{id: 'bot', label: 'Give a bot my seat', isDeliberate: true, run: handOver},
				...(scene.board.rules.resigning ? [resign] : []),
			],
		};
	};
}

/** For any of this screen's people, at any moment. */
export function leavingChoice({scene, viewpoint, show}: GameContext): LiveChoice[] {
	const {out, prompt} = scene.state;
	const players = scene.ownPlayers.filter(player => out[player] === 0);
	if (players.length === 0 || prompt.kind === 'over' || !viewpoint.may('leave')) return [];
	const whoPage: GamePage = now => ({
		question: {title: 'Who is leaving?', facts: []},
		choices: [
			...players.map(player => ({
				id: `${player}`,
				label: nameOf(scene, player),
				run: () => now.show(leavingPage(player)),
			})),
			backChoice(now),
		],
	});
	return [
		{
			id: 'leave',
			label: 'Leave the game…',
			about: 'The others play on without you.',
			run: () => show(players.length > 1 ? whoPage : leavingPage(players[0])),
		},
	];
}
