/** A figure of a finding, with what it measures or what it was before. */
export type ReviewFigure = {
	readonly text: string;
	readonly tone?: 'gain' | 'loss' | 'even';
	readonly label?: string;
	readonly from?: string;
};

/** A step of the game. Its `time` is from 0 to 1, with the rounds evenly spaced. */
export type ReviewMoment = {
	readonly round: number;
	readonly cursor: number;
	readonly time: number;
	/** The step just before the choice or the roll, from which it can be tried again. */
	readonly from: number;
	/** The person whose choice it was. */
	readonly chooser?: number;
};

/** A row of the review's list: a player, a player's deed in a round, or a deed alone. */
export type ReviewFinding = {
	readonly player?: number;
	readonly deed?: string;
	readonly figures: readonly ReviewFigure[];
	/** Told in full while it is pointed at, and again in the replay. */
	readonly story: readonly string[];
	readonly moment?: ReviewMoment;
};

/** Each player's chance, by their number, as each round began and then at the end. */
export type ChanceHistory = {
	readonly players: ReadonlyArray<{readonly name: string; readonly token: string}>;
	/** The players as they are stacked, from the floor up. The scale can be read only for the first. */
	readonly bands: readonly number[];
	readonly chances: ReadonlyArray<readonly number[]>;
	readonly lastRound: number;
};

/** A chart over a list of findings, which are the page's choices in the same order. The tabs are its field `topic`. */
export type ReviewPanel = {
	readonly kind: 'chart';
	readonly history: ChanceHistory;
	/** The chances in words, for each player in turn. */
	readonly legend: {readonly heading: readonly string[]; readonly figures: readonly string[]};
	readonly tabs: readonly string[];
	readonly topic: number;
	/** What the findings' figures measure. */
	readonly measure: string;
	readonly findings: readonly ReviewFinding[];
	/** Each person's skill in a few words, once it is known. */
	readonly skills: readonly string[];
	/** There is none once the work is done. */
	readonly work?: {readonly status: string; readonly progress: number};
};
