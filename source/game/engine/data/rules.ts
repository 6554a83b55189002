/** The options in which games differ. The engine never knows a game by name. */
export type Rules = {
	readonly minPlayers: number;
	readonly maxPlayers: number;
	readonly cash: number;
	readonly salary: number;
	readonly dice: number;
	/** `arrival`: only on the space just reached. `sets`: evenly, on any whole colour set. */
	readonly building: 'none' | 'arrival' | 'sets';
	/** Whether the bank buys properties back for half. */
	readonly selling: boolean;
	/** Whether having no cash puts a player out, even with nothing owed. */
	readonly outAtZero: boolean;
	readonly ending: 'lastStanding' | 'firstOut';
	/** What ranks the players when the first one out ends the game. */
	readonly winner: Measure;
	/** 0 for no limit. */
	readonly rounds: number;
	/** 0 for no limit. The engine keeps no time: the table tells it when the time is up. */
	readonly minutes: number;
	readonly undo: boolean;
	/** Whether advice and win chances are given during play. */
	readonly advice: boolean;
	/** Who starts: the first seat, or the highest roll. */
	readonly first: 'seat' | 'roll';

	readonly doubles: boolean;
	/** Whether a third die is thrown, from a player's first salary on. It needs two dice. */
	readonly speedDie: boolean;
	/** When a player may build, sell buildings, mortgage, lift and offer trades. */
	readonly business: 'ownTurn' | 'anyTime';
	readonly auctions: boolean;
	/** Whether a bidder may mortgage and sell buildings before bidding. */
	readonly creditBids: boolean;
	readonly mortgages: boolean;
	readonly trades: boolean;
	readonly resigning: boolean;
	/** Who gets a bankrupt's deeds. */
	readonly estate: 'bank' | 'creditor';
	readonly jailFine: number;
	readonly jailRent: boolean;
	/** Whether the bank has only so many `houses` and `hotels`. */
	readonly shortage: boolean;
	readonly houses: number;
	readonly hotels: number;
	/** Whether fees and fines collect in a pot. */
	readonly jackpot: boolean;
	/** What the pot holds at the start, and again after each win. */
	readonly potStart: number;
	/** Whether landing exactly on the start pays the salary twice. */
	readonly doubleSalary: boolean;
	readonly dealtDeeds: number;
};

export type Measure = 'cash' | 'netWorth';

/** Whether there is business that can be done at any time of a turn, and so a last prompt for it. */
export function hasBusiness(rules: Rules): boolean {
	return rules.building === 'sets' || rules.mortgages || rules.trades;
}

/** Whether buildings sell one at a time, and not together with their deed. */
export function sellsBuildings(rules: Rules): boolean {
	return rules.building === 'sets' || rules.mortgages;
}

/** Whether there are auctions, and a bidder has a way to raise cash in them. */
export function bidsOnCredit(rules: Rules): boolean {
	return rules.creditBids && rules.auctions && sellsBuildings(rules);
}
