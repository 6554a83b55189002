import * as v from 'valibot';
import {attempt, InputError} from '../../base/errors.ts';
import {checkValue} from '../../board/check-value.ts';
import {flag, listOf, oneOf, text, wholeNumber} from '../../board/fields.ts';
import {LIMITS} from '../../board/limits.ts';
import type {Finding} from '../../board/problems.ts';
import {boardSchema} from '../../board/schema.ts';
import {tokenSchema} from '../../board/tokens.ts';
import {validate} from '../../board/validate.ts';
import {BOT_LEVELS, RUNGS} from '../../bots/bot.ts';
import {createState, type State} from '../../game/engine/index.ts';
import {nameProblem, playerCountProblem} from '../lobby/seating.ts';
import {AIDS, type Contest} from '../match/contest.ts';
import {Match, type Setup} from '../match/match.ts';
import {PROGRAM_NAME, VOICES, type Seat} from '../match/seat.ts';
import {Timeline} from '../match/timeline.ts';
import {findInconsistency} from './consistency.ts';
import {applyChanges, fieldsOf, parseFields, SAVE_FORMAT, SAVE_KIND, type Fields} from './format.ts';
import {face, hostingSchema, natural, stepSchema} from './schemas.ts';

/** As much of a save as is sound. */
export type ParsedSave = {
	readonly match: Match;
	readonly format: number;
	/** The bytes that made it. */
	readonly length: number;
	/** The first line that could not be used. If it is the last and was cut short, nothing else is lost. */
	readonly damage?: {readonly line: number; readonly reason: string; readonly isTorn: boolean};
};

const NEWLINE = 0x0a;

const seatsSchema = listOf<Seat>(
	v.object(
		{
			name: text(1, 200),
			bot: v.optional(oneOf(...BOT_LEVELS)),
			program: v.optional(v.pipe(v.string("a program's name"), v.regex(PROGRAM_NAME, "a program's name"))),
			token: v.optional(tokenSchema),
			voice: v.optional(oneOf(...VOICES)),
			mutesBots: v.optional(flag),
		},
		'a seat',
	),
	2,
	LIMITS.players,
	'seats',
);
const rungsSchema = listOf(oneOf(...RUNGS), 1, LIMITS.players, 'rungs');

function contestSchema(players: number): v.GenericSchema<Contest> {
	const worth = v.number('an amount');
	return v.object(
		{
			id: text(1, 100),
			player: wholeNumber(1, players),
			rungs: rungsSchema,
			beganRated: flag,
			daily: v.optional(v.object({date: v.pipe(v.string('a date'), v.isoDate('a date')), attempt: natural}, 'a day')),
			aids: listOf(oneOf(...AIDS), 0, AIDS.length, 'aids'),
			result: v.optional(
				v.object({isWin: flag, round: natural, rungs: rungsSchema, worth, rivalWorth: worth}, 'a result'),
			),
		},
		'a contest',
	);
}

const headerSchema = v.object({
	seats: seatsSchema,
	fate: v.object(
		{
			seed: natural,
			dice: v.array(face, 'a list of faces'),
			key: v.optional(v.pipe(v.string('a key'), v.regex(/^[\da-f]{64}$/, 'a key'))),
		},
		'a seed and dice',
	),
	hosting: v.optional(hostingSchema),
	board: v.unknown(),
});

function insist<Value>(schema: v.GenericSchema<Value>, value: unknown, key: string): Value {
	const findings: Finding[] = [];
	const checked = checkValue(schema, value, [key], findings, {abortEarly: true});
	if (checked === undefined) throw new InputError(findings[0].message);
	return checked;
}

function checkSeats(seats: readonly Seat[]): readonly Seat[] {
	const names = seats.map(seat => seat.name);
	if (names.some(name => nameProblem(name, []))) throw new InputError('a name is empty or too long.');
	// Names that only look alike are refused when they are typed, but a game that has them is sound.
	if (new Set(names.map(name => name.toLowerCase())).size < names.length)
		throw new InputError('two players have the same name.');
	if (seats.some(({bot, program}) => bot && program)) throw new InputError('a seat has both a bot and a program.');
	const tokens = seats.flatMap(({token}) => token ?? []);
	if (new Set(tokens).size < tokens.length) throw new InputError('two players have the same token.');
	return seats;
}

function isDeeperThan(levels: number, value: unknown): boolean {
	if (typeof value !== 'object' || value === null) return false;
	return levels === 0 || Object.values(value).some(inner => isDeeperThan(levels - 1, inner));
}

type Header = Setup & {readonly format: number; readonly contest: Contest | undefined};

function readContest({contest}: Fields, players: number): Contest | undefined {
	return contest === undefined || contest === null ? undefined : insist(contestSchema(players), contest, 'contest');
}

function readHeader(fields: Fields): Header {
	const format = insist(wholeNumber(1, SAVE_FORMAT), fields.format, 'format');
	const {seats, fate, hosting, board: document} = insist(headerSchema, fields, 'header');
	// Writing a board out can nest it a little deeper than its file was.
	if (isDeeperThan(LIMITS.nesting * 2, document)) throw new InputError('its board is nested too deeply.');
	// Validation gathers every problem, and a damaged board can have millions.
	insist(boardSchema, document, 'board');
	const {board, findings} = validate(document, {name: 'Board', presets: new Map()});
	if (findings.length > 0) throw new InputError(findings[0].message);
	if (playerCountProblem(board, seats.length)) throw new InputError('its board takes another number of players.');
	return {
		format,
		board,
		seats: checkSeats(seats),
		seed: {number: fate.seed, dice: fate.dice, key: fate.key},
		hosting,
		contest: readContest(fields, seats.length),
	};
}

function readSetup(line: string): Header {
	const fields = parseFields(line);
	if (!fields && line.includes(SAVE_KIND))
		throw new InputError('is damaged at line 1, which holds the board, so none of it can be used.');
	if (fields?.kind !== SAVE_KIND) throw new InputError('is not a saved game.');
	if (typeof fields.format === 'number' && fields.format > SAVE_FORMAT) {
		throw new InputError(
			`was saved by a newer version, in format ${fields.format}. This one reads up to format ${SAVE_FORMAT}.`,
		);
	}

	const setup = attempt(() => readHeader(fields));
	if (setup instanceof InputError)
		throw new InputError(`is damaged at line 1, so none of it can be used: ${setup.message}`);
	return setup;
}

/** Format 1 did not name an action's player, who was always the one that the state before it asked. */
function migrateStep(step: Fields, format: number, before: State): Fields {
	if (format > 1 || step.action === undefined) return step;
	return {...step, action: {...fieldsOf(step.action), player: before.prompt.player}};
}

/** Rebuilds a match from its lines, without running the rules. */
class Rebuilder {
	timeline: Timeline | undefined;
	setup: Header;
	/** The milliseconds played, by the last line that gives them. */
	played = 0;
	readonly #steps: ReturnType<typeof stepSchema>;

	constructor(setup: Header) {
		this.setup = setup;
		this.#steps = stepSchema(setup.board, setup.seats.length);
	}

	read(fields: Fields | undefined): void {
		const {setup, timeline} = this;
		if (!fields) throw new InputError('it is not a line of a save.');
		if (timeline && 'cursor' in fields)
			return timeline.moveTo(insist(wholeNumber(0, timeline.steps.length - 1), fields.cursor, 'cursor'));
		if (timeline && 'seats' in fields) {
			const seats = checkSeats(insist(seatsSchema, fields.seats, 'seats'));
			if (seats.length !== setup.seats.length) throw new InputError('the number of seats has changed.');
			this.setup = {...setup, seats};
			return;
		}

		if (timeline && 'hosting' in fields) {
			this.setup = {...setup, hosting: insist(hostingSchema, fields.hosting, 'hosting')};
			return;
		}

		if (timeline && 'contest' in fields) {
			this.setup = {...setup, contest: readContest(fields, setup.seats.length)};
			return;
		}

		const clock = fields.clock === undefined ? undefined : insist(natural, fields.clock, 'clock');
		this.played = clock ?? this.played;
		if (timeline && clock !== undefined && !('step' in fields)) return;

		const before = timeline?.current.state ?? createState(setup.board, setup.seats.length);
		const {
			step: number,
			state: changes,
			...step
		} = insist(this.#steps, migrateStep(fields, setup.format, before), 'step');
		const due = timeline ? timeline.cursor + 1 : 0;
		if (number !== due) throw new InputError(`it holds step ${number}, where step ${due} is due.`);
		const state = applyChanges(before, changes);
		const broken = findInconsistency({board: setup.board, state});
		if (broken) throw new InputError(`it is no longer so that ${broken}.`);
		if (timeline) timeline.add({...step, state, clock});
		else this.timeline = new Timeline([{...step, state}]);
	}
}

/** Throws an input error, worded to follow the file's name, if nothing at all can be used. */
export function parseSave(bytes: Buffer): ParsedSave {
	const endOfLine = (start: number): number => bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
	let length = endOfLine(0);
	const rebuilder = new Rebuilder(readSetup(bytes.toString('utf8', 0, length)));
	let damage: ParsedSave['damage'];
	for (let line = 2; length < bytes.length && !damage; line++) {
		const end = endOfLine(length);
		const content = bytes.toString('utf8', length, end);
		const fields = parseFields(content);
		const outcome = content.trim() === '' ? undefined : attempt(() => rebuilder.read(fields));
		if (outcome instanceof InputError)
			damage = {
				line,
				reason: outcome.message,
				isTorn: fields === undefined && bytes.toString('utf8', end).trim() === '',
			};
		else length = end;
	}

	// With no step at all, the header alone still gives the game's first moment.
	const {setup, timeline} = rebuilder;
	const match = timeline ? new Match(setup, timeline) : Match.begin(setup);
	match.clock.set(rebuilder.played);
	match.setContest(setup.contest);
	return {match, format: setup.format, length: timeline ? length : 0, damage};
}
