import {briefMoney} from '../../base/money.ts';
import {count, countRange, list} from '../../base/words.ts';
import {allEffects, BANK, isHotel, type Board} from '../../game/engine/index.ts';
import {mostHouses, ruleTopics, type RuleTopic} from '../../view/sentences/rules.ts';
import {denominationsFor} from './bank.ts';

// What a computer sees to unasked, and people at a table must be told. A sentence that does not apply is false.

type Sentences = ReadonlyArray<string | false>;

function settingUp(board: Board): Sentences {
	const {rules, decks, spaces} = board;
	const hand = denominationsFor(board)
		.filter(({each}) => each > 0)
		.map(({value, each}) => `${each}\u00A0×\u00A0${briefMoney(board, value)}`);
	const reshuffled = decks.filter(({reshuffle}) => reshuffle).map(({name}) => name);
	return [
		`It takes ${countRange(rules.minPlayers, rules.maxPlayers, 'player')} and ${count(rules.dice, 'die', 'dice')}.`,
		rules.speedDie && 'For the Speed Die, add one of another colour: 4 and 5 are Mr. Monopoly, and 6 is the bus.',
		`One player keeps the bank, and gives everyone ${list(hand.toReversed())}.`,
		spaces.some(({deed}) => deed && deed.owner !== BANK) && 'A deed that names a player starts with them.',
		rules.dealtDeeds > 0 &&
			'Deal everyone as many deeds, or fewer if they do not go round, and no whole set if that can be helped. The bank then pays each player enough to bring them level with the highest net worth.',
		decks.length > 0 && 'Shuffle each deck. A card that has been used goes back under it.',
		reshuffled.length > 0 && `Shuffle ${list(reshuffled)} again before every draw.`,
		rules.jackpot &&
			allEffects(board).some(({kind}) => kind === 'jackpot') &&
			'Fees and fines go into a pot in the middle.',
		`The tokens start on ${spaces[0].name}.`,
		`${rules.first === 'seat' ? 'Agree who begins, and take' : 'Take'} turns round the table.`,
	];
}

function finePrint(board: Board): Partial<Record<RuleTopic['title'], Sentences>> {
	const {auctions, building, doubles, ending, estate, mortgages, trades} = board.rules;
	const playsOn = ending === 'lastStanding';
	return {
		Buying: [
			auctions &&
				'Bids go round from the player who landed, each at least the smallest note above the last, and a pass is final. With no bid the deed stays for sale.',
		],
		Building: [
			isHotel(board, mostHouses(board)) && 'A hotel costs as much as a house, and its four houses go back to the bank.',
		],
		Jail: [
			'Going to jail pays no salary and ends your rolling.',
			`A double that frees you also moves you${doubles ? ', with no further roll' : ''}, and so does the last try.`,
		],
		Business: [
			trades && building === 'sets' && 'A set with buildings cannot be traded, and there are no loans.',
			mortgages &&
				'Whoever receives a mortgaged deed pays the 10% at once, and may lift it then for the mortgage alone. The 10% is always rounded up.',
		],
		Debts: [
			playsOn && estate === 'creditor' && 'So does their cash, once the bank has bought their buildings for half.',
			playsOn && estate === 'bank' && "A bankrupt's deeds go back to the bank, without their buildings.",
			playsOn && auctions && 'Deeds that fall to the bank are auctioned, unmortgaged.',
		],
	};
}

/** All the rules, for a table with no computer. */
export function tableRules(board: Board): Array<{readonly title: string; readonly text: string}> {
	const details = finePrint(board);
	const joined = (sentences: Sentences): string => sentences.filter(Boolean).join(' ');
	return [
		{title: 'Setting up', text: joined(settingUp(board))},
		...ruleTopics(board).map(({title, text}) => ({title, text: joined([text, ...(details[title] ?? [])])})),
	];
}
