import {money} from '../../base/money.ts';
import {count, list} from '../../base/words.ts';
import {hasBusiness, isBusiness, type Action, type Game, type Refusal} from '../../game/engine/index.ts';
import type {Command, CommandRefusal} from '../../table/match/commands.ts';
import type {TableRefusal} from '../../table/match/hosting.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {ADVICE_IS_OFF} from './bots/chances.ts';
import {warnOfAid} from './ladder.ts';
import {nameOf, placeOf, type SeatedBoard} from './table.ts';

const MISSING_RULES: Partial<Record<Action['kind'], string>> = {
	build: 'There are no houses on this board.',
	sell: 'Nothing can be sold on this board.',
	mortgage: 'There are no mortgages in this game.',
	lift: 'There are no mortgages in this game.',
	bid: 'There are no auctions in this game.',
	trade: 'There are no trades in this game.',
	accept: 'There are no trades in this game.',
	move: 'There is no Speed Die in this game.',
	goto: 'There is no Speed Die in this game.',
	bail: 'There is no jail on this board.',
	release: 'There is no jail on this board.',
	resign: 'Nobody resigns in this game. You can leave your seat to a bot, or the players can agree to stop.',
};

export function explainRefusal(game: Game & SeatedBoard, action: Action, refusal: Refusal): string {
	const {board, state} = game;
	const player = 'player' in refusal ? refusal.player : 'player' in action ? action.player : state.prompt.player;
	const who = nameOf(game, player);
	const place = 'space' in refusal ? placeOf(game, refusal.space) : '';
	const sentences: Record<Refusal['kind'], () => string> = {
		gameOver: () => 'The game is over.',
		notNow: () => explainTiming(game, action),
		notAsked: () =>
			isBusiness(action) && hasBusiness(board.rules)
				? `${who} can do that only on their own turn.`
				: `That is for ${nameOf(game, state.prompt.player)} to decide.`,
		hasLeft: () =>
			`${who} has ${state.out[player] > 0 ? 'left the game' : 'resigned, and leaves before the next roll'}.`,
		noOffer: () => `${who} has no offer open${'offer' in action ? ` to ${nameOf(game, action.player)}` : ''}.`,
		offerChanged: () => `${who} has changed the offer. Read it again.`,
		shortOfInterest: () =>
			`${who} would not have the ${money(board, 'cost' in refusal ? refusal.cost : 0)} of interest on the mortgages.`,
		notInRules: () => MISSING_RULES[action.kind] ?? "This board's rules do not allow that.",
		noSuchSpace: () => `The spaces are numbered from 0 to ${board.spaces.length - 1}.`,
		notOwner: () => `${who} does not own ${place}.`,
		notHere: () => 'A house can be built only on the space just reached.',
		shortOfCash: () =>
			`That takes ${money(board, 'cost' in refusal ? refusal.cost : 0)}, and ${who} has ${money(board, state.cash[player])}.`,
		notABusStop: () => `The bus goes ${list('rides' in refusal ? refusal.rides.map(String) : [], 'or')} spaces.`,
		alreadyThere: () => `${who} is on ${place} already, and must go to another space.`,
		notInJail: () => `${who} is not in jail.`,
		noCard: () => `${who} has no release card.`,
		unbuildable: () => `Nothing can be built on ${place}.`,
		full: () => `${place} is fully built.`,
		needsSet: () => `Building on ${place} takes the whole set.`,
		uneven: () => `A set stays even, so ${place} comes first.`,
		built: () => `The buildings on ${place} must be sold first.`,
		nothingBuilt: () => `${place} has no buildings to sell.`,
		mortgaged: () => `${place} is mortgaged.`,
		unmortgaged: () => `${place} is not mortgaged.`,
		noHouses: () => 'The bank has no houses left.',
		noHotels: () => 'The bank has no hotels left.',
		bidTooLow: () => `A bid must be at least ${money(board, 'least' in refusal ? refusal.least : 1)}.`,
		noPartner: () => 'A trade needs another player who is still in the game.',
		emptyTrade: () => 'A trade needs cash, a deed or a card, and each deed only once.',
		shortOfCards: () => `${who} does not have that many release cards.`,
		worsensDebt: () => `${who} is in debt, and that would leave them less able to pay.`,
	};
	return sentences[refusal.kind]();
}

const UNCALLED_FOR: Partial<Record<Action['kind'], string>> = {
	move: 'That is for when the Speed Die shows the bus.',
	goto: 'That is for when all three dice show one number.',
	bid: 'No auction is on.',
	accept: 'No trade is on offer.',
};

/** What must be over before anyone does business out of turn, to follow "until". */
export function describeHoldUp(game: Game & SeatedBoard): string {
	const {kind, player} = game.state.prompt;
	const who = nameOf(game, player);
	if (kind === 'auction') return 'the auction is over';
	if (kind === 'debt') return `${who}'s debt is settled`;
	if (kind === 'trade') return `${who} has answered an offer`;
	return kind === 'buy' ? `${who} has bought or passed` : `${who} has decided`;
}

function explainTiming(game: Game & SeatedBoard, action: Action): string {
	const {prompt} = game.state;
	const who = nameOf(game, prompt.player);
	const uncalledFor = UNCALLED_FOR[action.kind];
	if (uncalledFor) return uncalledFor;
	if ('offer' in action || ('player' in action && action.player !== prompt.player))
		return `That has to wait until ${describeHoldUp(game)}.`;
	switch (prompt.kind) {
		case 'bus':
			return `${who} must first choose how far the bus goes.`;
		case 'anywhere':
			return `${who} must first choose a space to go to.`;
		case 'debt':
			return `${who} must raise the money for the debt first.`;
		case 'buy':
			return `${who} must first buy ${placeOf(game, prompt.space)} or pass.`;
		case 'build':
			return action.kind === 'buy' ? `${who} already owns this property.` : `${who} must first build or pass.`;
		case 'auction':
			return `${who} must first bid or pass.`;
		case 'trade':
			return `${who} must first accept, decline or counter ${nameOf(game, prompt.trade.from)}'s offer.`;
		case 'lift':
			return `${who} must first lift the mortgage on ${placeOf(game, prompt.space)} or pass.`;
		case 'freeHouse':
			return `${who} must first choose where the free house goes.`;
		case 'end':
			return `${who} has had this turn's roll.`;
		default:
			if (action.kind === 'buy') return 'Roll first: a property is bought on landing on it.';
			if (action.kind === 'build') return 'Roll first: a house is built on landing on your own property.';
			return `${who} must roll first.`;
	}
}

/** The reason in a word, to stand beside a dimmed menu entry. Its brackets keep it from reading as part of the name. */
export function labelRefusal({state}: Game, action: Action, refusal: Refusal): string {
	if (refusal.kind === 'shortOfCash') return '(short)';
	if (state.prompt.kind === 'debt') return '(debt)';
	if (action.kind === 'roll') return '(done)';
	return action.kind === 'buy' && state.prompt.kind === 'build' ? '(owned)' : '(later)';
}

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
		case 'rated':
			return `${warnOfAid(refusal.aid)} Ask again to go ahead.`;
		case 'nothingToUndo':
			return 'There is nothing to undo.';
		case 'nothingToRedo':
			return 'There is nothing to redo.';
		case 'promptPassed':
			return 'The game has moved on since then.';
		case 'notYourSeat': {
			const named = command.kind === 'act' ? command.actions[0] : command;
			return `That is for ${nameOf(game, 'player' in named ? named.player : game.state.prompt.player)} to decide.`;
		}

		case 'programIsBusy':
			return 'A program answers an offer only when it is made on your own turn.';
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
