import meow, {type AnyFlags} from 'meow';
import {quote} from '../text/clean.ts';
import {Mistake} from '../text/mistake.ts';
import {didYouMean} from '../text/suggest.ts';
import {COMMANDS, PLAY, type Command} from './catalog.ts';
import {FLAGS, type Call, type Flag} from './flags.ts';

const SPECS: ReadonlyArray<[string, Flag]> = Object.entries(FLAGS);

/** Every value is taken as text and as a list, so that the complaints about it can be ours. */
function readArguments(argv: readonly string[]): {input: string[]; flags: Record<string, unknown>} {
	const flags: AnyFlags = Object.fromEntries(
		SPECS.map(([name, {short, value}]) => [
			name,
			{...(value ? {type: 'string', isMultiple: true} : {type: 'boolean'}), ...(short && {shortFlag: short})},
		]),
	);
	return meow({
		importMeta: import.meta,
		argv,
		flags,
		pkg: {name: 'monopoly'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
	});
}

function spellingsOf(name: string, {short}: Flag): string[] {
	return [`--${name}`, ...(short ? [`-${short}`] : [])];
}

/** The flags as they were typed, without their values. */
function typedFlags(argv: readonly string[]): string[] {
	const words = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
	return words.filter(word => /^-\D/.test(word)).map(word => word.split('=')[0]);
}

function refuseStrangeFlags(typed: readonly string[], names: readonly string[], title: string): void {
	const allowed = SPECS.filter(([name]) => [...names, 'help', 'version'].includes(name));
	const strange = typed.find(word => !allowed.some(([name, spec]) => spellingsOf(name, spec).includes(word)));
	if (strange === undefined) return;
	const known = allowed.map(([name]) => `--${name}`);
	throw new Mistake(
		`${title} has no flag ${quote(strange)}.${didYouMean(strange, known)} Its flags are ${known.join(', ')}.`,
	);
}

function valueOf(name: string, spec: Flag, given: unknown, typed: readonly string[]): unknown {
	if (!spec.value) return given;
	const values = [given].flat().map(String).filter(Boolean);
	const times = typed.filter(word => spellingsOf(name, spec).includes(word)).length;
	if (values.length < times) throw new Mistake(`--${name} needs a value, as in --${name} ${spec.value}.`);
	if (times > 1 && !spec.repeats) throw new Mistake(`--${name} was given ${times} times. Give it once.`);
	return spec.repeats ? values : values.at(0);
}

export function parseCall(argv: readonly string[]): Call & {readonly command: Command} {
	const parsed = readArguments(argv);
	const [name, operand, extra] = parsed.input.map(String) as Array<string | undefined>;
	const command = name === undefined ? PLAY : COMMANDS.get(name);
	const title = command && name ? `monopoly ${name}` : 'monopoly';
	const typed = typedFlags(argv);
	refuseStrangeFlags(typed, command?.flags ?? Object.keys(FLAGS), title);
	if (!command) {
		const names = [...COMMANDS.keys()];
		const advice = didYouMean(name ?? '', [...names, '--help']) || ` To play on a board, use --board.`;
		throw new Mistake(`There is no command ${quote(name ?? '')}.${advice} The commands are ${names.join(', ')}.`);
	}

	const flags: Call['flags'] = Object.fromEntries(
		SPECS.map(([flag, spec]) => [flag, valueOf(flag, spec, parsed.flags[flag], typed)]),
	);
	const usage = `Usage: ${title} ${command.operand ?? ''}`.trimEnd();
	const unwanted = command.operand ? extra : operand;
	if (unwanted !== undefined) throw new Mistake(`${quote(unwanted)} is one argument too many. ${usage}`);
	if (operand === undefined && /^\w/.test(command.operand ?? '') && !flags.help && !flags.version) {
		throw new Mistake(`${command.operand} is missing. ${usage}`);
	}

	return {command, operand, flags};
}
