import {money} from '../../../base/money.ts';
import {count} from '../../../base/words.ts';
import type {Reason} from '../../../bots/bot.ts';
import type {Board} from '../../../game/engine/index.ts';

/** A clause that can follow a colon, whether after a bot's move or after advice to a person. */
export function explainReason(board: Board, {kind, figure = 0}: Reason): string {
	const amount = money(board, figure);
	const clauses: Record<Reason['kind'], string> = {
		canPay: 'the cash was there',
		cannotPay: 'there is not enough cash',
		whim: 'it felt like it',
		noWhim: 'it was not in the mood',
		keepsReserve: `that leaves over ${amount}`,
		needsReserve: `it keeps ${amount} in reserve`,
		onlyCashCounts: 'only cash counts at the end',
		earns: `it should bring in about ${amount}`,
		earnsWhenBuilt: `it pays with ${count(figure, 'house')} on it`,
		poorReturn: 'the cash can earn more elsewhere',
		tooRisky: `${amount} is too little for the road ahead`,
		wouldGoOut: 'it would take the last of the cash',
		winsAtOnce: 'ending the game now wins it',
		firstOnBoard: 'it comes first on the board',
		cheapest: 'it is the cheapest',
		leastMissed: 'it loses the least rent',
		leastHarm: 'that does the least harm overall',
		saferInJail: 'jail is safer than the road now',
		betterOut: 'the road is still safe enough',
		belowWorth: 'that is still a good price',
		pastLimit: `more than ${amount} is too much`,
		worthMore: `it is worth about ${amount}`,
		cheaperAtAuction: `no rival can bid over ${amount}`,
		fundsPurchase: 'the cash buys a better deed',
		fundsBuilding: 'the cash earns more in houses',
		bestSite: 'it adds the most rent there',
		keepsMortgage: 'cash is too tight',
		freesSet: 'the set is whole',
		gathersSet: 'it wants that set',
		goodTrade: `it gains about ${amount}`,
		badTrade: 'it gives up more than it gets',
		namesPrice: 'that is as far as it will go',
		neverTrades: 'it never trades',
		completesSet: `built up, that set earns ${amount} a round`,
		blocksSet: 'it keeps a rival from a set',
		raisesRent: `rents will bring ${amount} a round`,
		rentWorthMore: 'the rent is worth more than the cash',
		cashServesBetter: 'the cash is of more use now',
		paysDebt: 'that beats what the bank would give',
		worthIt: 'it is a good deal',
		tooDear: 'it has got too dear',
		mindsSeat: 'a bot is only minding the seat',
		lopsided: 'the other side gains far more',
		opensPrice: 'that is its first price',
		givesGround: 'it gives a little ground',
		givesMore: 'it gives a little more',
		lastWord: 'that is its last word',
		standsFirm: 'its price stands',
		wantsCash: `it wants ${amount} in cash`,
		suggestsSwap: 'the cash will not do, but a swap would',
		notEnough: 'that is not enough',
		offersSwap: 'that makes a set for each side',
		offersToSell: 'the buyer owns part of that set',
		offersToBuy: 'it owns part of that set',
		takesDeal: 'those terms will do',
		needsInterest: 'the interest on the mortgages could not be paid in cash',
		stopForSale: 'that deed is for sale',
		stopCompletesSet: 'that deed completes a set',
		stopToBuild: 'a house can be built there',
		stopWorthGamble: 'the luck there is worth trying',
		stopCostsLittle: `at ${amount}, it is still the best stop`,
		stopPays: 'there is money to collect there',
		stopPastStart: 'that brings a salary, and costs nothing',
		stopIsFree: 'nothing is owed there',
	};
	return clauses[kind];
}

/** The same for advice, where a bot's "it" would be taken for the deed, and the person is meant. */
export function explainAdvice(board: Board, reason: Reason): string {
	const amount = money(board, reason.figure ?? 0);
	const clauses: Partial<Record<Reason['kind'], string>> = {
		canPay: 'you have the cash',
		needsReserve: `you need ${amount} in reserve`,
		belowWorth: 'that is a good price',
		gathersSet: 'you own part of that set',
		goodTrade: `you gain about ${amount}`,
		badTrade: 'you would give more than you get',
		namesPrice: 'that is as far as you should go',
	};
	return clauses[reason.kind] ?? explainReason(board, reason);
}
