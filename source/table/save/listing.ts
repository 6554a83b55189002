import fs from 'node:fs';
import path from 'node:path';
import {clean, fold} from '../../base/clean.ts';
import {LIMITS} from '../../board/limits.ts';
import {RUNGS} from '../../bots/bot.ts';
import type {SaveEntry, SaveSummary} from '../lobby/lobby.ts';
import {fieldsOf, parseFields, SAVE_FORMAT, storedItems, type Fields} from './format.ts';

// Listing reads only the ends of a file, and leaves validation, and the library for it, until one is opened.

const EXTENSION = '.jsonl';
const FIRST_TRY = 1024;
const LONGEST_LINE = 4_000_000;

/** The first line of a file, or the last that is whole. A broken file has no fields, and is listed as such. */
function lineAt(file: string, end: 'first' | 'last'): Fields {
	let descriptor: number | undefined;
	try {
		descriptor = fs.openSync(file, 'r');
		const {size} = fs.fstatSync(descriptor);
		for (let wanted = FIRST_TRY; wanted < Math.min(LONGEST_LINE, size * 8 + FIRST_TRY); wanted *= 8) {
			const bytes = Buffer.allocUnsafe(Math.min(wanted, size));
			fs.readSync(descriptor, bytes, 0, bytes.length, end === 'first' ? 0 : size - bytes.length);
			const lines = bytes.toString().split('\n');
			for (const line of end === 'first' ? lines.slice(0, 1) : lines.filter(Boolean).reverse()) {
				const fields = parseFields(line);
				if (fields) return fields;
			}
		}

		return {};
	} catch {
		return {};
	} finally {
		if (descriptor !== undefined) fs.closeSync(descriptor);
	}
}

export function summarize(file: string): SaveSummary | undefined {
	const {round, over, rated} = lineAt(file, 'last');
	if (typeof round !== 'number' || typeof over !== 'boolean') return undefined;
	const {board, seats, format, contest} = lineAt(file, 'first');
	const {id, rungs} = fieldsOf(contest);
	const nameOf = (thing: unknown): string => {
		const {name} = fieldsOf(thing);
		return typeof name === 'string' ? clean(name.slice(0, 200)) : '?';
	};

	const isReadable = Array.isArray(seats) && typeof format === 'number' && format <= SAVE_FORMAT;
	return isReadable
		? {
				board: nameOf(board),
				players: seats.slice(0, LIMITS.players).map(nameOf),
				round,
				isOver: over,
				...(typeof id === 'string' && {contest: {id, rungs: storedItems(rungs, RUNGS), isAtStake: rated === true}}),
			}
		: undefined;
}

/** The saves in a folder, newest first. */
export function listSaves(folder: string): SaveEntry[] {
	let names: string[];
	try {
		names = fs.readdirSync(folder);
	} catch {
		return [];
	}

	const entries = names.flatMap((name): SaveEntry[] => {
		const file = `${folder}${path.sep}${name}`;
		const modified = name.startsWith('.') ? undefined : modifiedAt(file);
		let known: {readonly summary: SaveSummary | undefined} | undefined;
		return modified === undefined
			? []
			: [{file, modified, summary: () => (known ??= {summary: summarize(file)}).summary}];
	});
	return entries.sort((a, b) => b.modified - a.modified);
}

function modifiedAt(file: string): number | undefined {
	try {
		const stats = fs.statSync(file);
		return stats.isFile() ? stats.mtimeMs : undefined;
	} catch {
		return undefined;
	}
}

export function latestUnfinished(saves: readonly SaveEntry[]): SaveEntry | undefined {
	return saves.find(save => lineAt(save.file, 'last').over === false && save.summary());
}

/** Such as "2026-03-14-1905-istanbul.jsonl", in local time. */
export function saveName(boardName: string, now: Date): string {
	const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
	const slug =
		fold(boardName)
			.replaceAll(/[^a-z\d]/g, '')
			.slice(0, 24) || 'game';
	return `${local.slice(0, 10)}-${local.slice(11, 16).replace(':', '')}-${slug}${EXTENSION}`;
}
