import {money} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import type {Reason, Thought} from '../../../bots/bot.ts';
import {CHARACTERS, type Character, type Mood} from '../../../table/lobby/characters.ts';
import {isRung, voiceOf} from '../../../table/lobby/ladder.ts';
import type {GameRecord} from '../../../table/match/record.ts';
import type {Step} from '../../../table/match/timeline.ts';
import {narrate, narrateWithoutReason, type Sentence} from '../events.ts';

/** A reason is not given again until it has not come up for this many steps. */
const QUIET_STEPS = 12;

/** Every reason in the first person, for a character to put in its manner. # stands for the figure. */
const CLAUSES: Readonly<Record<Reason['kind'], string>> = {
	canPay: 'I had the cash',
	cannotPay: 'I lack the cash',
	whim: 'I felt like it',
	noWhim: 'I am not in the mood',
	keepsReserve: 'I keep over #',
	needsReserve: 'I hold # back',
	onlyCashCounts: 'only my cash counts',
	earns: 'I expect about #',
	earnsWhenBuilt: 'I profit with #',
	poorReturn: 'I can earn more elsewhere',
	tooRisky: 'I dare not go on with #',
	wouldGoOut: 'I would have nothing left',
	winsAtOnce: 'I win if it ends now',
	firstOnBoard: 'I took the first I saw',
	cheapest: 'it is my cheapest',
	leastMissed: 'I lose the least rent',
	leastHarm: 'I think this hurts least',
	saferInJail: 'I am safer in jail',
	betterOut: 'I find the road safe',
	belowWorth: 'I like the price',
	pastLimit: 'I stop at #',
	worthMore: 'I value it at #',
	cheaperAtAuction: 'no rival can top #',
	fundsPurchase: 'I want a better deed',
	fundsBuilding: 'I earn more in houses',
	bestSite: 'I gain most rent here',
	keepsMortgage: 'my cash is too tight',
	freesSet: 'my set is whole',
	gathersSet: 'I want that set',
	goodTrade: 'I gain about #',
	badTrade: 'I would lose by it',
	namesPrice: 'I go no further',
	neverTrades: 'I never trade',
	completesSet: 'I can earn # a round',
	blocksSet: 'I spoil a set',
	raisesRent: 'I expect # a round',
	rentWorthMore: 'I prefer the rent',
	cashServesBetter: 'I prefer the cash',
	paysDebt: 'I get less from the bank',
	worthIt: 'I come out ahead',
	tooDear: 'I find it too dear',
	mindsSeat: 'I only mind the seat',
	lopsided: 'I gain far less than you',
	opensPrice: 'that is my price',
	givesGround: 'I can bend a little',
	givesMore: 'I can bend once more',
	lastWord: 'that is my last word',
	standsFirm: 'my price stands',
	wantsCash: 'I want # in cash',
	suggestsSwap: 'I would rather swap',
	notEnough: 'that is not enough',
	offersSwap: 'we each get a set',
	offersToSell: 'you could use this',
	offersToBuy: 'I collect these',
	takesDeal: 'we have a deal',
	needsInterest: 'the interest needs cash',
	stopForSale: 'I can buy that',
	stopCompletesSet: 'I can finish my set',
	stopToBuild: 'I can build there',
	stopWorthGamble: 'I will try my luck',
	stopCostsLittle: 'I can bear #',
	stopPays: 'I collect there',
	stopPastStart: 'I get my salary',
	stopIsFree: 'I owe nothing there',
};

/** A rung is its character under any name. A person who takes over a bot's seat does not take its voice. */
function characterOf({seats}: GameRecord, player: number): Character | undefined {
	const {bot, voice} = seats[player - 1] ?? {};
	const spoken = voice ?? (isRung(bot) ? voiceOf(bot) : undefined);
	return bot && spoken && CHARACTERS[spoken];
}

/** In a trade the reason is part of the answer, so it is always given. */
function isRepeat({steps}: GameRecord, {kind}: Thought, index: number): boolean {
	if (steps[index].events.some(event => 'trade' in event || event.kind === 'offerClosed')) return false;
	return steps.slice(Math.max(0, index - QUIET_STEPS), index).some(({thought}) => thought?.kind === kind);
}

/** The reason in the player's own words and in quotation marks, if they are a bot with a voice. */
export function speak(game: GameRecord, player: number, {kind, figure = 0}: Reason): string | undefined {
	const character = characterOf(game, player);
	if (!character) return undefined;
	const shown = kind === 'earnsWhenBuilt' ? count(figure, 'house') : money(game.board, figure);
	return `“${(character.lines[kind] ?? character.manner(CLAUSES[kind])).split('#').join(shown)}”`;
}

/** One step in sentences, where a bot with a voice gives its reason itself. */
export function narrateInCharacter(game: GameRecord, step: Step): Sentence[] {
	const said = step.thought && speak(game, step.thought.player, step.thought);
	if (!said) return narrate(game, step);
	return narrateWithoutReason(game, step).map((sentence, at) =>
		at > 0 ? sentence : {...sentence, text: `${sentence.text} ${said}`},
	);
}

/** The step at this index, for the full screen's log, which does not repeat a reason. */
export function narrateOnScreen(game: GameRecord, step: Step, index: number): Sentence[] {
	const isQuiet = step.thought && isRepeat(game, step.thought, index);
	return isQuiet ? narrateWithoutReason(game, step) : narrateInCharacter(game, step);
}

/** What a bot with a voice says at a large moment, without quotation marks. The step's index picks the line. */
export function exclaim(game: GameRecord, player: number, mood: Mood, index: number): string | undefined {
	const lines = characterOf(game, player)?.[mood];
	return lines?.[index % lines.length];
}
