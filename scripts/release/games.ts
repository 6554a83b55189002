import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {Stream} from '../../source/game/random/streams.ts';
import {start, type Build} from './command.ts';

type JsonLine = {
	readonly prompt: {readonly kind: string; readonly player: number};
	readonly round: number;
	readonly players: ReadonlyArray<{readonly jail: number}>;
	readonly actions: readonly string[];
};

export type Until = (line: JsonLine, commands: number) => boolean;

const MOST_COMMANDS = 600;

export const isOver: Until = ({prompt}) => prompt.kind === 'over';
export const isInJail: Until = ({prompt, players}) => prompt.kind === 'roll' && players[prompt.player - 1].jail > 0;

export function after(count: number): Until {
	return (line, commands) => commands >= count || isOver(line, commands);
}

export function at(kind: string, fromRound = 1): Until {
	return ({prompt, round}) => prompt.kind === kind && round >= fromRound;
}

/** Plays a `--json` game, mostly by the usual action, and gives the commands that it took and the lines that it got. */
export async function play(
	build: Build,
	flags: string,
	until: Until,
): Promise<{commands: string[]; lines: JsonLine[]}> {
	const child = start(build, `${flags} --json`);
	const closed = once(child, 'close');
	const stream = new Stream(1);
	const commands: string[] = [];
	const lines: JsonLine[] = [];
	try {
		for await (const text of createInterface(child.stdout)) {
			const line = JSON.parse(text) as JsonLine;
			lines.push(line);
			if (until(line, commands.length)) return {commands, lines};
			if (isOver(line, 0) || commands.length === MOST_COMMANDS) break;
			const others = line.actions.filter(action => action !== 'resign');
			const command =
				stream.below(4) === 0 && others.length > 0 ? others[stream.below(others.length)] : line.actions[0];
			commands.push(command);
			child.stdin.write(`${command}\n`);
		}

		throw new Error(`This never came to where it should stop: ${flags}`);
	} finally {
		child.stdin.end();
		child.stdout.resume();
		await closed;
	}
}
