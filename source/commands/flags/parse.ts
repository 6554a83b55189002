import meow, {type AnyFlags} from 'meow';
import {quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import {didYouMean} from '../../base/words.ts';
import {commandLine, returnToTypedFolder} from '../launch.ts';
import {FLAGS, type Call, type Flag} from './flags.ts';
import {PLAY, SUBCOMMANDS, type Subcommand} from './subcommands.ts';
import {refuseLostCommas} from './values.ts';

const SPECS: ReadonlyArray<[string, Flag]> = Object.entries(FLAGS);

/**
 * Only the switches are declared. Any other flag then comes back as its text, as `true` if it had none,
 * and as a list if it was repeated. A declared list would hide a missing value.
 */
const SWITCHES: AnyFlags = Object.fromEntries(
	SPECS.filter(([, {value}]) => !value).map(([name, {short}]) => [
		name,
		{type: 'boolean', ...(short && {shortFlag: short})},
	]),
);

/** This goes by the words as they were typed, because meow respells them: "--no-color" comes back as "color". */
function refuseStrangeFlags(argv: readonly string[], names: readonly string[], title: string): void {
	const allowed = SPECS.filter(([name]) => [...names, 'help', 'version'].includes(name));
	const known = allowed.map(([name]) => `--${name}`);
	const spellings = [...known, ...allowed.flatMap(([, {short}]) => (short ? [`-${short}`] : []))];
	const words = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
	const strange = words.map(word => word.split('=')[0]).find(word => /^-\D/.test(word) && !spellings.includes(word));
	if (strange === undefined) return;
	throw new InputError(
		`${title} has no flag ${quote(strange)}.${didYouMean(strange, known)} Its flags are ${known.join(', ')}.`,
	);
}

function valueOf(name: string, {short, value, repeats}: Flag, given: Record<string, unknown>): unknown {
	if (!value) return given[name];
	const values = [given[name], short && given[short]].flat().filter(each => each !== undefined);
	// After a short flag, meow takes even a lone "-" or "--" for the value.
	const isDash = short !== undefined && ['-', '--'].includes(String(given[short]));
	if (isDash || values.some(each => each === true || each === ''))
		throw new InputError(`--${name} needs a value, as in --${name} ${value}.`);
	if (values.length > 1 && !repeats) throw new InputError(`--${name} was given ${values.length} times. Give it once.`);
	return repeats ? values : values.at(0);
}

/** From here on, a relative path means what it meant to the caller. */
export function parseCall(argv: readonly string[]): Call & {readonly command: Subcommand} {
	returnToTypedFolder();
	const parsed = meow({
		importMeta: import.meta,
		argv,
		flags: SWITCHES,
		pkg: {name: 'monopoly'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
	});
	const [name, operand, extra] = parsed.input.map(String) as Array<string | undefined>;
	const command = name === undefined ? PLAY : SUBCOMMANDS.get(name);
	const title = command && name ? `monopoly ${name}` : 'monopoly';
	refuseStrangeFlags(argv, command?.flags ?? Object.keys(FLAGS), title);
	if (!command) {
		const names = [...SUBCOMMANDS.keys()];
		const advice = didYouMean(name ?? '', [...names, '--help']) || ` To play on a board, use --board.`;
		throw new InputError(`There is no command ${quote(name ?? '')}.${advice} The commands are ${names.join(', ')}.`);
	}

	const flags: Call['flags'] = Object.fromEntries(
		SPECS.map(([flag, spec]) => [flag, valueOf(flag, spec, parsed.flags)]),
	);
	const usage = `Usage: ${commandLine(`${name ?? ''} ${command.operand ?? ''}`.trim())}`;
	const unwanted = command.operand ? extra : operand;
	if (unwanted !== undefined) throw new InputError(`${quote(unwanted)} is one argument too many. ${usage}`);
	if (operand === undefined && /^\w/.test(command.operand ?? '') && !flags.help && !flags.version) {
		throw new InputError(`${command.operand} is missing. ${usage}`);
	}

	refuseLostCommas(flags.players);
	return {command, operand, flags};
}
