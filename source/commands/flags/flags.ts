export type Flag = {
	readonly short?: string;
	/** What the flag takes, as the help shows it. A flag without one is a switch. */
	readonly value?: string;
	readonly repeats?: boolean;
	readonly about: string;
};

export const FLAGS = {
	board: {short: 'b', value: 'BOARD', about: 'The board to play on'},
	like: {value: 'BOARD', about: "Put a list's names on this board, and keep its figures, cards and rules"},
	players: {short: 'p', value: 'LIST', about: 'Names or bots, with commas between: "Ann,bot:3,bot:hard"'},
	seed: {value: 'N', about: 'Makes the dice, the cards and the bots repeatable'},
	dice: {value: 'LIST', about: 'The first die faces, in order. Random ones follow'},
	rounds: {value: 'N', about: 'Stop after N rounds. The highest net worth wins'},
	minutes: {value: 'N', about: 'After N minutes, finish the round. The highest net worth wins'},
	rule: {value: 'KEY=VALUE', repeats: true, about: "Change one of the board's rules. May be repeated"},
	program: {value: 'NAME=COMMAND', repeats: true, about: 'Makes bot:NAME seat your program. May be repeated'},
	timeout: {value: 'SECONDS', about: 'How long a program has for each answer'},
	save: {value: 'FILE', about: 'Where to save. --json saves only with this'},
	speed: {value: 'SPEED', about: 'instant, fast or normal'},
	ascii: {about: 'Draw with ASCII characters only'},
	plain: {about: 'Play in sentences, for screen readers and pipes'},
	json: {about: 'Print JSON, for programs'},
	port: {value: 'N', about: 'For host: the one port for browsers and ssh. 0 takes any free one'},
	listen: {value: 'ADDRESS', about: 'For host: where to listen. By default, on every interface'},
	url: {value: 'URL', about: "For host: a tunnel's public address, for the invitation"},
	wait: {value: 'SECONDS', about: 'For host: until a bot plays for an absent or idle player. 0 is never'},
	date: {value: 'YYYY-MM-DD', about: 'For daily: the day whose game to play'},
	jail: {value: 'STAY', about: 'For analyze: short to pay at once, or long to try for doubles'},
	paper: {value: 'PAPER', about: 'For print: a4 or letter'},
	games: {value: 'N', about: 'How many games to simulate'},
	jobs: {value: 'N', about: 'How many threads to simulate on'},
	help: {short: 'h', about: 'Show this help'},
	version: {short: 'v', about: 'Show the version'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

type ValueOf<Spec> = Spec extends {repeats: true} ? readonly string[] : Spec extends {value: string} ? string : boolean;

export type Flags = {readonly [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]>};

/** A command as it was called. */
export type Call = {readonly operand: string | undefined; readonly flags: Flags};
