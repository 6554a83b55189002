import {list} from '../../../../base/words.ts';
import type {Rules} from '../../../../game/engine/index.ts';
import {hasPresets} from '../../../../table/lobby/presets.ts';
import {allowedAids} from '../../../../table/match/hosting.ts';
import type {RoomView} from '../../../../table/room/room-view.ts';
import {describeOptions, describeStakes} from '../../../../view/start/game-summary.ts';

/** What anyone who knows the classic game takes for granted. A guest's screen has no board's file to compare with. */
const CUSTOMARY: Partial<Rules> = {auctions: true, jackpot: false, doubleSalary: false, jailRent: true, shortage: true};

/** How the game begins and ends, and whatever would surprise a newcomer. */
export function rulesInBrief({board, options}: Pick<RoomView, 'board' | 'options'>): string {
	const keys = hasPresets(board) ? (Object.keys(CUSTOMARY) as Array<keyof Rules>) : [];
	const unusual = keys.filter(key => board.rules[key] !== CUSTOMARY[key]);
	const allowed = allowedAids(options);
	return [
		describeStakes(board),
		...describeOptions(board, unusual),
		...(allowed.length > 0 ? [`The host allows ${list(allowed)}.`] : []),
	].join(' ');
}
