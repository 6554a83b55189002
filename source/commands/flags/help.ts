import {LEVELS_IN_BRIEF} from '../../view/sentences/table.ts';
import {commandLine} from '../launch.ts';
import {FLAGS, type Flag} from './flags.ts';
import {PLAY, SUBCOMMANDS} from './subcommands.ts';

function table(rows: ReadonlyArray<readonly [string, string]>): string[] {
	const width = Math.max(...rows.map(([name]) => name.length));
	return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${about}`);
}

export function helpText(): string {
	const commands = [['', PLAY] as const, ...SUBCOMMANDS].map(
		([name, {operand, about}]) => [['monopoly', name, operand].filter(Boolean).join(' '), about] as const,
	);
	const flags = Object.entries<Flag>(FLAGS).map(
		([name, {short, value, about}]) =>
			[`${short ? `-${short},` : '   '} --${name} ${value ?? ''}`.trimEnd(), about] as const,
	);
	return [
		'Monopoly in the terminal.',
		'',
		'Usage',
		...table(commands),
		'',
		...(commandLine() === 'monopoly' ? [] : [`In place of monopoly, type ${commandLine('…')}`]),
		'BOARD is a built-in name or the path of a YAML, JSON, .dat, CSV, xlsx or text file.',
		`The bots are ${LEVELS_IN_BRIEF}.`,
		'',
		'Flags',
		...table(flags),
		'',
		'Examples',
		'  monopoly --board istanbul --players "Ann,bot:3"',
		'  monopoly --board town.txt --like classic',
		'  monopoly --board seattle --rounds 30 --plain',
		'  monopoly simulate --board mine.csv --games 10000',
		'  monopoly simulate --program "mine=node bot.mjs" --players "bot:mine,bot"',
	].join('\n');
}
