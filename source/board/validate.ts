import * as v from 'valibot';
import {BANK, type Board, type Deed, type Space} from '../engine/index.ts';
import {clean, quote} from '../text/clean.ts';
import {didYouMean} from '../text/suggest.ts';
import {list} from '../text/words.ts';
import {readEffects, type Scope} from './effects.ts';
import {check, isMapping} from './fields.ts';
import {LIMITS} from './limits.ts';
import {findLoops} from './loops.ts';
import type {Finding, Path} from './problems.ts';
import {DEFAULT_RULES, findRuleConflicts} from './rule-options.ts';
import {BOARD_FORMAT, boardEntries, boardSchema, spaceSchema, type SpaceDocument} from './schema.ts';

export type Context = {
	/** For a board that does not name itself. */
	readonly name: string;
	/** The boards that `rulesFrom` can name. */
	readonly presets: ReadonlyMap<string, Board>;
};

/** The board is fit to play only if there are no findings. */
export type Verdict = {readonly board: Board; readonly findings: Finding[]};

/** The one door into the engine: every format, and every save, comes through here. */
export function validate(document: unknown, context: Context): Verdict {
	const findings: Finding[] = [];
	const fields = isMapping(document) ? document : {};
	const isNewer = typeof fields.format === 'number' && fields.format > BOARD_FORMAT;
	// Keys of a newer format would all be reported as unknown, and bury the real cause.
	if (isNewer) check(boardEntries.format, fields.format, ['format'], findings);
	else check(boardSchema, document, [], findings);

	// Whatever is sound is checked further, so that one run reports everything.
	const scope = {names: spacesOf(fields).map(nameOf), findings: isNewer ? [] : findings};
	const preset = findPreset(sound(boardEntries.rulesFrom, fields.rulesFrom), context, scope);
	const rules = {...DEFAULT_RULES, ...preset?.rules, ...sound(boardEntries.rules, fields.rules)};
	const board: Board = {
		name: sound(boardEntries.name, fields.name) ?? context.name,
		description: sound(boardEntries.description, fields.description) ?? '',
		currency: sound(boardEntries.currency, fields.currency) ?? '$',
		playerNames: sound(boardEntries.playerNames, fields.playerNames) ?? preset?.playerNames ?? [],
		rules,
		spaces: spacesOf(fields).map((space, index) =>
			readSpace(sound(spaceSchema, space) ?? {name: nameOf(space)}, index, scope),
		),
	};
	scope.findings.push(...findConflicts(board));
	return {board, findings};
}

/** What is wrong between the parts of a board. Changing its rules can bring these about too. */
export function findConflicts(board: Board): Finding[] {
	const {maxPlayers} = board.rules;
	const strangers = board.spaces.flatMap(({deed}, space) => {
		const message = `owner: found player ${deed?.owner}, expected one of the ${maxPlayers} that the rules can seat.`;
		return deed && deed.owner > maxPlayers ? [{path: ['spaces', space, 'owner'], message}] : [];
	});
	return [...findRuleConflicts(board.rules), ...strangers, ...findLoops(board)];
}

function sound<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output | undefined {
	const result = v.safeParse(schema, value);
	return result.success ? result.output : undefined;
}

function spacesOf({spaces}: Record<string, unknown>): unknown[] {
	return Array.isArray(spaces) && spaces.length <= LIMITS.mostSpaces ? spaces : [];
}

function nameOf(space: unknown): string {
	return isMapping(space) && typeof space.name === 'string' ? clean(space.name) : '';
}

function findPreset(name: string | undefined, {presets}: Context, {findings}: Scope): Board | undefined {
	if (name === undefined) return undefined;
	const preset = presets.get(name.toLowerCase());
	const known = [...presets.keys()];
	const message = `rulesFrom: found ${quote(name)}, expected ${list(known, 'or')}.${didYouMean(name, known)}`;
	if (!preset) findings.push({path: ['rulesFrom'], message});
	return preset;
}

function readSpace(document: SpaceDocument, index: number, scope: Scope): Space {
	const path = ['spaces', index];
	const deed = readDeed(document, path, scope);
	const effects = readEffects(document, path, scope);
	if (deed && index === 0) {
		scope.findings.push({path, message: `found the property ${quote(document.name)} first, expected the start there.`});
	} else if (deed && effects.length > 0) {
		scope.findings.push({path, message: `found both price and ${effects[0].kind}, expected a property or an effect.`});
	}

	return {name: document.name, short: document.short, color: document.color, deed, effects};
}

function readDeed({price, rent, housePrice, owner}: SpaceDocument, path: Path, {findings}: Scope): Deed | undefined {
	const missing = (key: string, reason: string): void => {
		findings.push({path: [...path, key], message: `${key} is missing, and ${reason} needs it.`});
	};

	if (price === undefined) {
		if ((rent ?? housePrice ?? owner) !== undefined) missing('price', 'a space with a rent, a housePrice or an owner');
		return undefined;
	}

	const rents = [rent ?? 0].flat();
	if (rent === undefined) missing('rent', 'a space with a price');
	if (rents.length > 1 && housePrice === undefined) missing('housePrice', 'a property with rents for houses');
	return {price, rents, housePrice: housePrice ?? 0, owner: owner ?? BANK};
}
