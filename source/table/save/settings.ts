import fs from 'node:fs';
import {clean, markControls} from '../../base/clean.ts';
import {errorCode, explainFileError} from '../../base/errors.ts';
import {patiently, rewriteFile} from '../../base/replace-file.ts';
import {LIMITS} from '../../board/limits.ts';
import {BOT_LEVELS} from '../../bots/bot.ts';
import {BOARD_SHAPES, SWITCHES, type Settings} from '../lobby/lobby.ts';
import {SPEEDS} from '../match/pace.ts';
import {VOICES, type Seat} from '../match/seat.ts';
import {fieldsOf, parseFields, type Fields} from './format.ts';

const SETTINGS_FORMAT = 1;

/** Throws for a file that is there but cannot be read, since writing over it would lose what it holds. */
function readFields(file: string): Fields {
	try {
		return parseFields(patiently(() => fs.readFileSync(file, 'utf8'))) ?? {};
	} catch (error) {
		if (errorCode(error) === 'ENOENT') return {};
		throw error;
	}
}

function readFieldsOrNone(file: string): Fields {
	try {
		return readFields(file);
	} catch {
		return {};
	}
}

function readSeat(seat: unknown): Seat {
	const {name, bot, token, voice} = fieldsOf(seat);
	return {
		name: typeof name === 'string' ? clean(name) : '',
		bot: BOT_LEVELS.find(level => level === bot),
		// It is used only on a board that offers it.
		token: typeof token === 'string' ? token : undefined,
		voice: VOICES.find(known => known === voice),
	};
}

/** Settings are only defaults, so whatever is missing or broken is simply not remembered. */
export function readSettings(file: string): Settings {
	const fields = readFieldsOrNone(file);
	const {board, seats, houseRules, edition, speed, boardView, keptBoards} = fields;
	const switches = Object.entries(SWITCHES).map(
		([id, {usual}]) => [id, fields[id] === !usual ? !usual : usual] as const,
	);
	const {like} = fieldsOf(edition);
	return {
		board: typeof board === 'string' ? board : undefined,
		like: typeof like === 'string' ? like : undefined,
		seats: Array.isArray(seats) ? seats.slice(0, LIMITS.players).map(readSeat) : undefined,
		rules: fieldsOf(fieldsOf(houseRules).rules),
		boardView: BOARD_SHAPES.find(known => known === boardView),
		...Object.fromEntries(switches),
		keptBoards: fieldsOf(keptBoards),
		speed: SPEEDS.find(known => known === speed),
	};
}

/** Keeps the keys that it does not know, which a newer version may have written. */
export function writeSettings(file: string, {rules, like, ...rest}: Settings): void {
	const change = {
		...rest,
		...(rules && {houseRules: {rules}}),
		...(rest.board !== undefined && {edition: like && {like}}),
	};
	rewriteFile(file, `${JSON.stringify({format: SETTINGS_FORMAT, ...readFields(file), ...change}, undefined, '\t')}\n`);
}

/** A change that cannot be written is not worth interrupting a game for. It is kept, and goes with the next write. */
export class SettingsFile {
	readonly #file: string;
	#unsaved: Settings | undefined;

	constructor(file: string) {
		this.#file = file;
	}

	read(): Settings {
		return {...readSettings(this.#file), ...this.#unsaved};
	}

	remember(change: Settings): void {
		this.#unsaved = {...this.#unsaved, ...change};
		this.secure();
	}

	/** Writes whatever is still unsaved. Gives what to tell the player, if that fails. */
	secure(): string | undefined {
		try {
			if (this.#unsaved) writeSettings(this.#file, this.#unsaved);
			this.#unsaved = undefined;
			return undefined;
		} catch (error) {
			return `Your settings could not be saved to ${markControls(this.#file)}: ${explainFileError(error)}.`;
		}
	}
}
