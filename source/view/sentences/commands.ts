import {count} from '../../base/words.ts';
import type {Command, CommandRefusal, TableRefusal} from '../../table/match/commands.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {ADVICE_IS_OFF} from './bots/chances.ts';
import {explainRefusal} from './refusals.ts';
import {nameOf} from './table.ts';

export const UNDO_IS_OFF = 'Undo is turned off in this game.';

const RATIONED = {offers: 'offers to one person', requests: 'requests', changes: 'changes'};

export function explainTableRefusal(refusal: TableRefusal): string {
	if (refusal.kind === 'needsEveryone') return 'That needs everyone, so the others have been asked.';
	if (refusal.kind === 'muted') return `${refusal.by} has muted you, so they have not been asked.`;
	return `That is too many ${RATIONED[refusal.what]} at once. Try again in ${count(refusal.seconds, 'second')}.`;
}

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
		case 'muted':
		case 'tooOften':
			return explainTableRefusal(refusal);
		case 'notYourTable':
			return 'Only whoever runs the table can do that.';
		default:
			return explainRefusal(
				game,
				command.kind === 'act' ? command.actions[0] : {kind: 'bid', player: game.state.prompt.player, amount: 0},
				refusal,
			);
	}
}
