import type {Command, CommandRefusal} from '../../match/commands.ts';
import type {GameRecord} from '../../match/record.ts';
import {ADVICE_IS_OFF} from '../bots/chances.ts';
import {explainRefusal} from './refusals.ts';
import {nameOf} from './table.ts';

export const UNDO_IS_OFF = 'Undo is turned off in this game.';

export function explainCommandRefusal(game: GameRecord, command: Command, refusal: CommandRefusal): string {
	switch (refusal.kind) {
		case 'undoIsOff':
			return UNDO_IS_OFF;
		case 'adviceIsOff':
			return ADVICE_IS_OFF;
		case 'nothingToUndo':
			return 'There is nothing to undo.';
		case 'nothingToRedo':
			return 'There is nothing to redo.';
		case 'promptPassed':
			return 'The game has moved on since then.';
		case 'notYourSeat':
			return `That is for ${nameOf(game, 'player' in command ? command.player : game.state.prompt.player)} to decide.`;
		case 'needsEveryone':
			return 'That needs everyone, so the others have been asked.';
		case 'notYourTable':
			return 'Only whoever runs the table can do that.';
		default:
			return explainRefusal(game, command.kind === 'act' ? command.actions[0] : {kind: 'bid', amount: 0}, refusal);
	}
}
