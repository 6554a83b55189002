import {heirOf, isBetweenRolls, isInDebt, playersLeft, propertiesOf, type Game} from '../../game/engine/index.ts';
import {nameOf, type SeatedBoard} from './table.ts';

export const BOT_TAKES_OVER = 'A bot can play on with all that you own.';

/** What would come of the player's resigning now. */
export function describeResigning(game: Game & SeatedBoard, player: number): string {
	const {board, state} = game;
	const others = playersLeft(state).filter(other => other !== player);
	const isAsked = state.prompt.player === player;
	if (isAsked && isInDebt(game)) {
		const ending = others.length === 1 || board.rules.ending === 'firstOut' ? ', and the game ends' : '';
		return `In debt, that is bankruptcy. All goes to ${nameOf(game, heirOf(game))}${ending}.`;
	}

	if (state.tasks.some(task => task.kind === 'debt' && task.player === player))
		return 'A bot settles your debt first, and then you go.';
	const going = isAsked || isBetweenRolls(state) ? '' : 'You go before the next roll. ';
	if (others.length === 1)
		return going ? `${going}That ends the game.` : `The game ends, and ${nameOf(game, others[0])} wins.`;
	if (propertiesOf(state, player).length === 0) return `${going}Your cash goes to the bank, and the others play on.`;
	return `${going}All goes to the bank${board.rules.auctions ? ', which auctions the deeds' : ''}. The others play on.`;
}
