import type {Call, FlagName} from './flags.ts';

export type Command = {
	/** What follows the command's name. Brackets make it optional. */
	readonly operand?: string;
	readonly about: string;
	readonly flags: readonly FlagName[];
	/** Each command's code loads only when it is called. */
	readonly load: () => Promise<(call: Call) => Promise<void>>;
};

export const PLAY: Command = {
	about: 'Play',
	flags: ['board', 'players', 'seed', 'dice', 'rounds', 'speed', 'ascii', 'plain', 'json'],
	load: async () => (await import('./play.ts')).play,
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([]);
