/** A program as `--program` gave it. Nothing else makes one, so no file can name a command. */
export type Program = {
	readonly name: string;
	readonly command: string;
	/** For each answer. */
	readonly seconds: number;
};
