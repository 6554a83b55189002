import fs from 'node:fs';
import path from 'node:path';
import {markControls} from '../base/clean.ts';
import {InputError} from '../base/errors.ts';
import type {Roster} from '../lines/programs/roster.ts';
import {DamagedSave, type Lobby, type OpenGame, type SaveEntry} from '../table/lobby/lobby.ts';
import {isAtStake} from '../table/match/contest.ts';
import type {Match} from '../table/match/match.ts';
import {latestUnfinished} from '../table/save/listing.ts';
import {copySave, latestOfTable, readSave, resumeSave} from '../table/save/open.ts';
import {describeMissingPrograms} from '../view/sentences/table.ts';
import type {Call, Flags} from './flags/flags.ts';
import {chooseFrontEnd, withPrograms} from './front-end.ts';
import {commandLine} from './launch.ts';
import {createLobby} from './lobby.ts';
import {listOwnSaves, pathWord, recoveryName, refuseToOverwrite} from './saves.ts';

/** A save by its path, else by its name in the user's folder, else the one that `pick` prefers. */
function findSave(
	name: string | undefined,
	pick: (saves: readonly SaveEntry[]) => SaveEntry | undefined,
	kind: string,
): string {
	if (name !== undefined && fs.existsSync(name)) return name;
	const saves = listOwnSaves();
	if (name !== undefined)
		return saves.find(({file}) => [path.basename(file), path.parse(file).name].includes(name))?.file ?? name;
	const file = pick(saves)?.file;
	if (file === undefined)
		throw new InputError(`There is no ${kind}. Run ${commandLine()} to start one, or give the path of a save.`);
	return file;
}

function offeringRecovery(file: string, open: (file: string) => OpenGame): OpenGame {
	try {
		return open(file);
	} catch (error) {
		if (!(error instanceof DamagedSave)) throw error;
		const command = commandLine(`resume ${pathWord(file)} --save ${pathWord(recoveryName(file))}`);
		throw new InputError(
			`${error.message}\nIt is left as it is. To go on from just before, in round ${error.round}, in a new file: ${command}`,
		);
	}
}

/** The file to host for a named save. A finished game leads to its rematch, and the note says so. */
export function findHostedSave(name: string): {readonly file: string; readonly notes: string[]} {
	const named = findSave(name, latestUnfinished, 'unfinished game');
	const latest = latestOfTable(named);
	if (latest === named) return {file: named, notes: []};
	const news = `That game is over, and its table went on to ${markControls(latest)}`;
	return fs.existsSync(latest) ? {file: latest, notes: [news]} : {file: named, notes: [`${news}, which is gone.`]};
}

/** The named save, or else the latest unfinished one, to go on with. `onOpen` is given its match, and may refuse it. */
export function resumeNamedSave(
	name: string | undefined,
	flags: Flags,
	roster: Roster | undefined,
	onOpen: (match: Match) => void,
): OpenGame {
	const file = findSave(name, latestUnfinished, 'unfinished game');
	const attach = (match: Match): void => {
		const missing = describeMissingPrograms({seats: match.seats, state: match.state, programs: roster?.names ?? []});
		if (missing && (flags.plain || flags.json))
			throw new InputError(`${missing} The full screen can seat a bot instead.`);
		roster?.attach(match);
		onOpen(match);
	};

	return flags.save === undefined
		? offeringRecovery(file, save => resumeSave(save, attach))
		: copySave(file, flags.save, attach);
}

/** A rated game goes on only where its result is recorded and its aids are warned of. */
export function refuseIfRated({contest}: Match, {record}: Lobby, use: string): void {
	if (contest && isAtStake(contest) && record.isOpen(contest.id))
		throw new InputError(
			`That game is rated and unfinished, so it cannot be ${use}. Resume it on the full screen or with --plain, where asking for advice makes it unrated.`,
		);
}

export async function resume({operand, flags}: Call): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	refuseToOverwrite(flags);
	await withPrograms(flags, async roster => {
		const lobby = await createLobby(flags, roster?.attach);
		const game = resumeNamedSave(operand, flags, roster, match => {
			if (flags.json) refuseIfRated(match, lobby, 'played with --json');
			lobby.record.follow(match);
		});
		await frontEnd(lobby, {kind: 'resume', game});
	});
}

/** The named save, or else the latest that can be read, to look at. */
export function readNamedSave(name: string | undefined): OpenGame {
	const file = findSave(name, saves => saves.find(save => save.summary()), 'saved game');
	return offeringRecovery(file, readSave);
}

export async function replay({operand, flags}: Call): Promise<void> {
	const frontEnd = chooseFrontEnd(flags);
	const game = readNamedSave(operand);
	await frontEnd(await createLobby(flags), {kind: 'replay', game});
}
