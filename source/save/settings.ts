import fs from 'node:fs';
import {LIMITS} from '../board/limits.ts';
import {BOT_LEVELS} from '../bots/bot.ts';
import {rewriteFile} from '../disk/replace-file.ts';
import type {Settings} from '../lobby/lobby.ts';
import {SPEEDS} from '../match/pace.ts';
import {VOICES, type Seat} from '../match/seat.ts';
import {clean} from '../text/clean.ts';
import {TOKEN_SYMBOLS} from '../text/game/tokens.ts';
import {fieldsOf, parseFields, type Fields} from './json.ts';

const SETTINGS_FORMAT = 1;

function readFields(file: string): Fields {
	try {
		return parseFields(fs.readFileSync(file, 'utf8')) ?? {};
	} catch {
		return {};
	}
}

function readSeat(seat: unknown): Seat {
	const {name, bot, token, voice} = fieldsOf(seat);
	return {
		name: typeof name === 'string' ? clean(name) : '',
		bot: BOT_LEVELS.find(level => level === bot),
		token: TOKEN_SYMBOLS.find(symbol => symbol === token),
		voice: VOICES.find(known => known === voice),
	};
}

/** A release from before house rules were remembered changes the board and keeps them, so they name their own. */
function readRules(houseRules: unknown, board: unknown): Settings['rules'] {
	const fields = fieldsOf(houseRules);
	return fields.board === board ? fieldsOf(fields.rules) : {};
}

/** The model names its board too, for the same reason. */
function readLike(edition: unknown, board: unknown): string | undefined {
	const fields = fieldsOf(edition);
	return fields.board === board && typeof fields.like === 'string' ? fields.like : undefined;
}

/** Settings are only defaults, so whatever is missing or broken is simply not remembered. */
export function readSettings(file: string): Settings {
	const {board, seats, houseRules, edition, speed, boardView, alwaysEndsTurns, mouse} = readFields(file);
	return {
		board: typeof board === 'string' ? board : undefined,
		like: readLike(edition, board),
		seats: Array.isArray(seats) ? seats.slice(0, LIMITS.players).map(readSeat) : undefined,
		rules: readRules(houseRules, board),
		boardView: boardView === 'grid' ? 'grid' : 'ring',
		alwaysEndsTurns: alwaysEndsTurns === true,
		mouse: mouse !== false,
		speed: SPEEDS.find(known => known === speed),
	};
}

/** Keeps the keys that it does not know, which a newer version may have written. */
export function writeSettings(file: string, {rules, like, ...rest}: Settings): void {
	const change = {
		...rest,
		...(rules && {houseRules: {board: rest.board, rules}}),
		...(rest.board !== undefined && {edition: like && {board: rest.board, like}}),
	};
	try {
		rewriteFile(
			file,
			`${JSON.stringify({format: SETTINGS_FORMAT, ...readFields(file), ...change}, undefined, '\t')}\n`,
		);
	} catch {
		// Not worth interrupting a game for.
	}
}
