import * as v from 'valibot';
import {clean, quote} from '../base/clean.ts';
import {didYouMean, groupDigits, list} from '../base/words.ts';
import {branchesOf, spaceAfter, stepsFor, type Board, type Effect} from '../game/engine/index.ts';
import {checkValue, isMapping} from './check-value.ts';
import {readDecks, readSpaces} from './document.ts';
import type {Scope} from './effects.ts';
import type {Source} from './formats/source.ts';
import {BOARD_FORMAT, LIMITS} from './limits.ts';
import {BadBoard, firstFew, type Finding, type Problem} from './problems.ts';
import {DEFAULT_RULES, findIdlePot, findRuleConflicts} from './rule-options.ts';
import {boardEntries, boardSchema, deckSchema, spaceSchema, type SpaceDocument} from './schema.ts';

type BoardDefaults = {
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
		tokens: sound(boardEntries.tokens, fields.tokens) ?? [],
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
	return [...findRuleConflicts(board.rules), ...findIdlePot(board), ...strangers, ...findLoops(board)];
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

const STOPS_SHOWN = 3;

function destinations(board: Board, from: number, effects: readonly Effect[]): number[] {
	const size = board.spaces.length;
	return effects.flatMap(effect => {
		if ('steps' in effect || 'targets' in effect) return [spaceAfter(from, stepsFor(effect, from, size), size)];
		return branchesOf(board, effect).flatMap(branch => destinations(board, from, branch.effects));
	});
}

function describeLoop(board: Board, stops: readonly number[]): string {
	const names = stops.slice(0, STOPS_SHOWN).map(stop => board.spaces[stop].name.slice(0, LIMITS.nameLength));
	const rest = stops.length > STOPS_SHOWN ? [`${groupDigits(stops.length - STOPS_SHOWN)} more`] : [];
	return [...names, ...rest, names[0]].join(' → ');
}

/** Chains of moves that can come back to where they began, however unlikely the dice that it would take. */
function findLoops(board: Board): Finding[] {
	const findings: Finding[] = [];
	// A space is cleared once it is reported too, since any number of loops can run through it.
	const cleared = new Set<number>();
	const trail: number[] = [];
	const follow = (space: number): void => {
		if (cleared.has(space)) return;
		if (trail.includes(space)) {
			const loop = describeLoop(board, trail.slice(trail.indexOf(space)));
			const message = `found moves that can loop for ever (${loop}), expected every move to come to rest.`;
			findings.push({path: ['spaces', space], message});
			cleared.add(space);
			return;
		}

		trail.push(space);
		for (const next of new Set(destinations(board, space, board.spaces[space].effects))) follow(next);
		trail.pop();
		cleared.add(space);
	};

	for (const space of board.spaces.keys()) follow(space);
	return findings;
}

/** A board that is fit to play, with what its reader had to say. */
export type Reading = Pick<Source, 'locate' | 'notes' | 'briefNotes'> & {readonly board: Board};

/** Validates what a reader made of a file, or throws with every problem in the order of the file. */
export function validateSource(file: string, source: Source, context: BoardDefaults): Reading {
	const {causes = [], clues = []} = source;
	const refusal = (problems: readonly Problem[]): BadBoard =>
		new BadBoard(
			file,
			(causes.length > 0 ? causes : problems).toSorted((a, b) => (a.where.number ?? 0) - (b.where.number ?? 0)),
			clues,
			source.doubt,
		);
	if (source.document === undefined) throw refusal(source.problems);
	const {board, findings} = validate(source.document, context);
	const problems = [...source.problems, ...locateAll(source, findings)];
	if (problems.length > 0) throw refusal(problems);
	const told = (notes: readonly string[]): string[] => firstFew([...clues, ...notes], 'note', note => note);
	return {
		board,
		locate: source.locate,
		notes: told(source.notes),
		briefNotes: source.briefNotes && told(source.briefNotes),
	};
}

export function locateAll({locate}: Pick<Source, 'locate'>, findings: readonly Finding[]): Problem[] {
	return findings.map(({path, message}) => ({where: locate(path), message}));
}
