import * as v from 'valibot';
import {clean, quote} from '../base/clean.ts';
import {didYouMean, list} from '../base/words.ts';
import type {Board} from '../game/engine/index.ts';
import {checkValue, isMapping} from './check-value.ts';
import {readDecks} from './decks.ts';
import type {Scope} from './effects.ts';
import {BOARD_FORMAT, LIMITS} from './limits.ts';
import {findLoops} from './loops.ts';
import type {Finding} from './problems.ts';
import {DEFAULT_RULES, findRuleConflicts} from './rule-options.ts';
import {boardEntries, boardSchema, deckSchema, spaceSchema, type SpaceDocument} from './schema.ts';
import {readSpaces} from './spaces.ts';

export type BoardDefaults = {
	/** For a board that does not name itself. */
	readonly name: string;
	/** The boards that `rulesFrom` can name. */
	readonly presets: ReadonlyMap<string, Board>;
};

/** The board is fit to play only if there are no findings. */
type Validation = {readonly board: Board; readonly findings: Finding[]};

/** The one door into the engine: every format, and every save, comes through here. */
export function validate(document: unknown, context: BoardDefaults): Validation {
	const findings: Finding[] = [];
	const fields = isMapping(document) ? document : {};
	const isNewer = typeof fields.format === 'number' && fields.format > BOARD_FORMAT;
	// Keys of a newer format would all be reported as unknown, and bury the real cause.
	if (isNewer) checkValue(boardEntries.format, fields.format, ['format'], findings);
	else checkValue(boardSchema, document, [], findings);

	// Whatever is sound is checked further, so that one run reports everything.
	const spaces = listIn(fields.spaces, LIMITS.mostSpaces).map(
		(space): SpaceDocument =>
			sound(spaceSchema, space) ?? {name: nameOf(space), jail: isMapping(space) && space.jail === true},
	);
	const decks = listIn(fields.decks, LIMITS.decks).map(
		deck => sound(deckSchema, deck) ?? {name: nameOf(deck), cards: []},
	);
	const jail = spaces.findIndex(space => space.jail);
	const scope = {
		names: spaces.map(({name}) => name),
		ids: spaces.map(({id}) => id),
		decks: decks.map(({name}) => name),
		hasJail: jail !== -1,
		findings: isNewer ? [] : findings,
	};
	const preset = findPreset(sound(boardEntries.rulesFrom, fields.rulesFrom), context, scope);
	const rules = {...DEFAULT_RULES, ...preset?.rules, ...sound(boardEntries.rules, fields.rules)};
	const board: Board = {
		name: sound(boardEntries.name, fields.name) ?? context.name,
		description: sound(boardEntries.description, fields.description) ?? '',
		currency: sound(boardEntries.currency, fields.currency) ?? '$',
		playerNames: sound(boardEntries.playerNames, fields.playerNames) ?? preset?.playerNames ?? [],
		rules,
		spaces: readSpaces(spaces, scope),
		jail: jail === -1 ? undefined : jail,
		...readDecks(decks, scope),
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

function listIn(value: unknown, most: number): unknown[] {
	return Array.isArray(value) && value.length <= most ? value : [];
}

function nameOf(space: unknown): string {
	return isMapping(space) && typeof space.name === 'string' ? clean(space.name) : '';
}

function findPreset(name: string | undefined, {presets}: BoardDefaults, {findings}: Scope): Board | undefined {
	if (name === undefined) return undefined;
	const preset = presets.get(name.toLowerCase());
	const known = [...presets.keys()];
	const message = `rulesFrom: found ${quote(name)}, expected ${list(known, 'or')}.${didYouMean(name, known)}`;
	if (!preset) findings.push({path: ['rulesFrom'], message});
	return preset;
}
