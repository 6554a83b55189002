import {randomBytes} from 'node:crypto';
import path from 'node:path';
import {nextSeed, type Seed} from '../../game/random/seeded-source.ts';
import type {Lobby, Save} from '../../table/lobby/lobby.ts';
import {Match} from '../../table/match/match.ts';
import type {Speed} from '../../table/match/pace.ts';
import {Viewpoint} from '../../table/match/viewpoint.ts';
import type {Room, RoomSetup} from '../../table/room/room.ts';
import type {Flags} from '../flags/flags.ts';
import {readDice, readSeed} from '../flags/values.ts';
import {startSaving} from '../saves.ts';

const KEY_BYTES = 32;

/** How a room begins its games: always saved, and each with a secret key of its own for the dice, unless the flags fix them. */
export function hostedGames(
	flags: Flags,
	lobby: Lobby,
	speed: Speed,
	{attach, resumed}: {readonly attach?: (match: Match) => void; readonly resumed?: Match},
): Pick<RoomSetup, 'begin' | 'isSeeded'> {
	const isSeeded = flags.seed !== undefined || flags.dice !== undefined;
	let seed: Seed = {number: readSeed(flags.seed), dice: flags.dice === undefined ? [] : readDice(flags.dice)};
	let last = resumed;
	return {
		isSeeded,
		begin(board, seats, hosting) {
			const match = Match.begin({
				board,
				seats,
				hosting,
				seed: isSeeded ? seed : {...seed, key: randomBytes(KEY_BYTES).toString('hex')},
			});
			match.pace.set({speed: last?.pace.settings.speed ?? speed});
			attach?.(match);
			const [lastSave, save] = [lobby.current()?.save, startSaving(match, {save: flags.save})];
			if (last?.hosting && lastSave && save)
				last.setHosting({...last.hosting, next: path.relative(path.dirname(lastSave.file), save.file)});
			lobby.adopt({viewpoint: Viewpoint.ofKeyboard(match), save});
			[seed, last] = [nextSeed(seed), match];
			return match;
		},
	};
}

/** Hears of the save of each game that begins at the table from now on. */
export function followSaves(room: Room, lobby: Lobby, onSave: (save: Save) => void): void {
	let known = lobby.current()?.save;
	room.subscribe(() => {
		const save = lobby.current()?.save;
		if (!save || save === known) return;
		known = save;
		onSave(save);
	});
}
