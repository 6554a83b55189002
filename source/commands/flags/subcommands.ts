import type {Call, FlagName} from './flags.ts';

export type Subcommand = {
	/** What follows the command's name. Brackets make it optional. */
	readonly operand?: string;
	readonly about: string;
	readonly flags: readonly FlagName[];
	/** Each command's code loads only when it is called. */
	readonly load: () => Promise<(call: Call) => Promise<void>>;
};

const PROGRAM_FLAGS = ['program', 'timeout'] as const;

export const PLAY: Subcommand = {
	about: 'Play',
	flags: [
		'board',
		'like',
		'players',
		'seed',
		'dice',
		'rounds',
		'minutes',
		'rule',
		'save',
		'speed',
		'ascii',
		'plain',
		'json',
		...PROGRAM_FLAGS,
	],
	load: async () => (await import('../play.ts')).play,
};

export const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map(
	Object.entries<Subcommand>({
		daily: {
			about: 'Play the game of the day, the same for everyone',
			flags: ['date', 'save', 'speed', 'ascii', 'plain', 'json'],
			load: async () => (await import('../daily.ts')).daily,
		},
		record: {
			about: 'Print your rating, and your games against the ladder',
			flags: ['ascii', 'json'],
			load: async () => (await import('../tools/record.ts')).record,
		},
		resume: {
			operand: '[SAVE]',
			about: 'Go on with a game, by default the latest',
			flags: ['save', 'speed', 'ascii', 'plain', 'json', ...PROGRAM_FLAGS],
			load: async () => (await import('../resume.ts')).resume,
		},
		replay: {
			operand: '[SAVE]',
			about: 'Step through a saved game',
			flags: ['speed', 'ascii', 'plain', 'json'],
			load: async () => (await import('../resume.ts')).replay,
		},
		review: {
			operand: '[SAVE]',
			about: "Show a game's chances, turning points and mistakes",
			flags: ['speed', 'ascii', 'plain', 'json'],
			load: async () => (await import('../tools/review.ts')).review,
		},
		host: {
			operand: '[SAVE]',
			about: 'Open a table for friends on other machines',
			flags: [...PLAY.flags, 'port', 'listen', 'url', 'wait'],
			load: async () => (await import('../host/host.ts')).host,
		},
		boards: {
			about: 'List the built-in boards and your own',
			flags: ['ascii'],
			load: async () => (await import('../tools/show.ts')).boards,
		},
		show: {
			operand: 'BOARD',
			about: 'Print a board',
			flags: ['like', 'rule', 'rounds', 'minutes', 'ascii'],
			load: async () => (await import('../tools/show.ts')).show,
		},
		check: {
			operand: 'BOARD',
			about: 'Report errors and warnings',
			flags: ['like', 'rule', 'rounds', 'minutes'],
			load: async () => (await import('../tools/authoring.ts')).check,
		},
		convert: {
			operand: 'BOARD',
			about: 'Print a board in the native format',
			flags: ['like', 'rule', 'rounds', 'minutes', 'json'],
			load: async () => (await import('../tools/authoring.ts')).convert,
		},
		print: {
			operand: 'BOARD',
			about: 'Make the game as HTML, to print and cut out',
			flags: ['like', 'rule', 'rounds', 'minutes', 'paper'],
			load: async () => (await import('../tools/print.ts')).printGame,
		},
		analyze: {
			operand: 'BOARD',
			about: "Print landing odds and each property's payback",
			flags: ['like', 'rule', 'jail', 'ascii', 'json'],
			load: async () => (await import('../tools/analyze.ts')).analyze,
		},
		simulate: {
			about: 'Play many games between bots',
			flags: ['board', 'like', 'players', 'games', 'seed', 'rounds', 'rule', 'jobs', 'ascii', 'json', ...PROGRAM_FLAGS],
			load: async () => (await import('../tools/simulate.ts')).simulate,
		},
		edit: {
			operand: '[BOARD]',
			about: 'Make or change a board, full screen',
			flags: ['like', 'rule', 'rounds', 'minutes', 'seed', 'ascii'],
			load: async () => (await import('../edit/edit.ts')).edit,
		},
		schema: {
			about: 'Print the JSON Schema of the native format',
			flags: [],
			load: async () => (await import('../tools/authoring.ts')).schema,
		},
	}),
);
