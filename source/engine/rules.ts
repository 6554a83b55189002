/** The options in which games differ. The engine never knows a game by name. */
export type Rules = {
	readonly minPlayers: number;
	readonly maxPlayers: number;
	readonly cash: number;
	readonly salary: number;
	readonly dice: number;
	/** `arrival`: only on the space just reached. */
	readonly building: 'none' | 'arrival';
	/** Whether the bank buys properties back for half. */
	readonly selling: boolean;
	/** Whether having no cash puts a player out, even with nothing owed. */
	readonly outAtZero: boolean;
	readonly ending: 'lastStanding' | 'firstOut';
	/** What ranks the players when the first one out ends the game. */
	readonly winner: Measure;
	/** 0 for no limit. */
	readonly rounds: number;
	readonly undo: boolean;
};

export type Measure = 'cash' | 'netWorth';
