import {money} from '../base/money.ts';
import {list} from '../base/words.ts';
import {
	bidsOnCredit,
	deedAt,
	isChoosingMove,
	legalActions,
	sellsBuildings,
	type Action,
	type Trade,
} from '../game/engine/index.ts';
import type {GameRecord} from '../table/match/record.ts';
import {Viewpoint} from '../table/match/viewpoint.ts';
import {describePromptInFull} from '../view/sentences/prompts.ts';
import {describeTimeLeft} from '../view/sentences/rules.ts';
import {moveChoices, shortlist} from '../view/sentences/speed-die.ts';
import {describeMissingPrograms, nameOf, placeOf} from '../view/sentences/table.ts';
import {describeTerms} from '../view/sentences/trades.ts';
import {ownPlayer} from './commands.ts';
import {describeMoveChoice, QUERIES} from './queries.ts';
import {formatAction, TRADE_GRAMMAR} from './words.ts';

/** The prompt as sentences to be read aloud, ending with what can be typed. */
export function questionIn(game: Viewpoint, again = 'for a rematch'): string {
	return [...game.state.offers.flatMap(offer => describeOpenOffer(game, offer) ?? []), askPrompt(game, again)].join(
		' ',
	);
}

function describeOpenOffer(game: Viewpoint, offer: Trade): string | undefined {
	const {from, to} = offer;
	const by = (player: number): string => (player === ownPlayer(game) ? '' : `as ${player} `);
	const terms = `${nameOf(game, from)} offers ${nameOf(game, to)} ${describeTerms(game, offer)}`;
	if (game.speaksFor(to)) return `${terms}: type ${by(to)}accept ${from} or ${by(to)}decline ${from}.`;
	return game.speaksFor(from) ? `${terms}: ${by(from)}withdraw takes it back.` : undefined;
}

function askPrompt(game: Viewpoint, again: string): string {
	const {board, state} = game;
	const {player, kind} = state.prompt;
	if (kind === 'over') return `Another game? Type again ${again}, new for new players, recap, review, or quit.`;
	if (!game.speaksFor(player)) return describeMissingPrograms(game) ?? `Waiting for ${nameOf(game, player)}.`;
	const {title, facts, warning} = describePromptInFull(game, {arrow: 'becomes'});
	const time = game.secondsLeft === undefined ? '' : `${describeTimeLeft(game.secondsLeft)}. `;
	const name = kind === 'roll' ? `Round ${state.round}. ${time}${nameOf(game, player)}'s turn` : nameOf(game, player);
	const parts = [
		`${name}, with ${money(board, state.cash[player])}`,
		title,
		...facts,
		...(warning ? [warning] : []),
		...howToAfford(game),
	];
	const sentences = parts.map(text => (/[.?!]$/.test(text) ? text : `${text}.`));
	if (isChoosingMove(state.prompt)) return `${sentences.join(' ')} ${listMoves(game)}`;
	const choices = new Set(legalActions(game).map(action => nameChoice(game, action)));
	if (kind === 'trade') choices.add('counter');
	return `${sentences.join(' ')} Type ${list([...choices], 'or')}.`;
}

function howToAfford(game: GameRecord): string[] {
	const {prompt, cash} = game.state;
	const lack = prompt.kind === 'buy' ? deedAt(game.board, prompt.space).price - cash[prompt.player] : 0;
	return lack > 0 ? [`To buy it, first raise ${money(game.board, lack)}`] : [];
}

/** Each bus stop is spelt out. A triple has too many, so a few stand for them. */
function listMoves(game: GameRecord): string {
	const isBus = game.state.prompt.kind === 'bus';
	const choices = isBus ? moveChoices(game) : shortlist(moveChoices(game));
	const stops = choices.map(choice => describeMoveChoice(game, choice));
	return [...stops, ...(isBus ? [] : ['Or type goto N for any other space. Type stops to hear them all.'])].join(' ');
}

/** Choices among properties are spelt out only where one must be made, because hearing them all at every turn would be tiresome. */
function nameChoice(game: GameRecord, action: Action): string {
	const {prompt} = game.state;
	if (action.kind === 'bid') return 'bid AMOUNT';
	if (action.kind === 'trade') return prompt.kind === 'trade' ? 'counter' : 'trade';
	if (action.kind === 'pass') return prompt.kind === 'end' ? 'end' : prompt.kind === 'trade' ? 'decline' : 'pass';
	if (!('space' in action) || action.kind === prompt.kind) return formatAction(action, prompt);
	const isRequired = prompt.kind === 'debt' || (prompt.kind === 'freeHouse' && action.kind === 'build');
	return isRequired ? `${formatAction(action)} for ${placeOf(game, action.space)}` : `${action.kind} N`;
}

export function helpFor(viewpoint: Viewpoint): string[] {
	const {rules, jail} = viewpoint.board;
	const advice = rules.advice && viewpoint.allowsAdvice;
	const isOffered: Partial<Record<string, boolean>> = {
		stops: rules.speedDie,
		ask: rules.trades,
		hint: advice,
		chances: advice,
	};
	const isAnyTime = rules.business === 'anyTime';
	const entries = [
		'roll: roll the dice and move',
		rules.speedDie && 'move N: take the bus N spaces, by either white die or their sum',
		rules.speedDie && 'goto N: after a triple, go to space number N',
		'buy: buy the property where you stand',
		rules.building === 'arrival' && 'build: build a house where you stand',
		rules.building === 'sets' && 'build N: build on space number N',
		'pass: turn down the offer',
		rules.selling && 'sell N: sell space number N to the bank; properties gives the numbers',
		sellsBuildings(rules) && 'sell N: sell one building on space number N',
		rules.mortgages && 'mortgage N, lift N: mortgage space number N, or pay that off',
		rules.auctions && `bid AMOUNT: bid in an auction${bidsOnCredit(rules) ? ', after raising cash if need be' : ''}`,
		jail !== undefined && 'bail, release: leave jail by paying, or with a card',
		rules.trades && `trade PLAYER ${TRADE_GRAMMAR}`,
		rules.trades && 'accept, decline, or counter give ITEMS get ITEMS: answer an offer',
		isAnyTime && viewpoint.isHosted && "build, sell, mortgage, lift and trade also work between the others' rolls",
		!viewpoint.isHosted &&
			`as PLAYER COMMAND: give a command for a person who is not asked, as in: as 2 ${isAnyTime ? 'build 6' : 'leave'}`,
		isAnyTime && rules.trades && 'accept PLAYER, decline PLAYER: answer an offer that was made out of turn',
		isAnyTime && rules.trades && 'withdraw: take back your own open offer',
		rules.trades && `mute, unmute: stop ${viewpoint.isHosted ? 'all' : "the bots'"} offers, or allow them again`,
		(rules.trades || sellsBuildings(rules)) && 'end: end your turn',
		'leave: give your seat to a bot, at any moment',
		rules.resigning && 'resign: leave the game for good, at any moment',
		'stop: end the game by agreement',
		advice && viewpoint.may('playOut') && 'finish: have the expert play out the rest for everyone, at once',
		viewpoint.may('seat') && 'seat N bot, seat N bot:LEVEL or seat N person: change who plays seat number N',
		rules.undo && viewpoint.may('undo') && 'undo, redo: take back a command, or play it again',
		...[...QUERIES].map(([verb, {usage}]) => (isOffered[verb] ?? true) && usage),
		'review: after a game, its turning points and mistakes',
		'quit: leave',
	];
	return entries.filter(Boolean).map(entry => `${entry}.`);
}
