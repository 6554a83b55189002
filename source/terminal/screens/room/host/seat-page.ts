import {capitalize} from '../../../../base/words.ts';
import {BOT_LEVELS} from '../../../../bots/bot.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import type {Person} from '../../../../table/room/room-view.ts';
import {describeClaim} from '../../../../view/sentences/room.ts';
import {ABOUT_LEVELS} from '../../../../view/sentences/table.ts';
import {roster, type RosterRow} from '../../../layout/room/roster.ts';
import {backEntry, type Desk, type HostEntry, type HostPage} from './host-page.ts';

function levelEntries({steward}: Desk, {number, seat}: RosterRow): HostEntry[] {
	if (number === undefined || !seat?.bot) return [];
	return BOT_LEVELS.map(level => ({
		id: level,
		label: capitalize(level),
		detail: level === seat.bot ? 'now' : undefined,
		about: ABOUT_LEVELS[level],
		run: () => steward.changeBot(number, level),
	}));
}

/** A new seat, and each that nobody present is playing. */
function seatingEntries({view, steward}: Desk, {id}: Person): HostEntry[] {
	const added: HostEntry = {
		id: 'new',
		label: 'Give a new seat',
		about: 'Adds a seat at the end of the table.',
		run: () => steward.giveSeat(id, view.seats.length + 1),
	};
	const open = roster(view).flatMap(({id: key, number, seat, person, status}): HostEntry[] => {
		if (number === undefined || (person?.isPresent && seat && isPerson(seat))) return [];
		const label = seat ? `Give ${seat.name}'s seat` : 'Give a kept seat';
		const about = seat ? `${seat.name} leaves the table.` : 'It is no longer kept for a guest.';
		return [{id: key, label, detail: status, about, run: () => steward.giveSeat(id, number)}];
	});
	const hasRoom = view.seats.length < view.board.rules.maxPlayers;
	return hasRoom || open.length === 0 ? [added, ...open] : open;
}

function claimEntries({steward}: Desk, {id, claims}: Person): HostEntry[] {
	if (claims === undefined) return [];
	const about = describeClaim(claims);
	return [
		{
			id: 'letIn',
			label: `Let them in as ${claims}`,
			about,
			isDeliberate: true,
			run: () => steward.answerClaim(id, true),
		},
		{
			id: 'turnDown',
			label: 'Turn them down',
			about: 'They stay, and watch.',
			run: () => steward.answerClaim(id, false),
		},
	];
}

function unseatingEntry({steward}: Desk, number: number, person: Person | undefined): HostEntry {
	const run = (): void => steward.removeSeat(number);
	if (!person) return {id: 'unseat', label: 'Remove this seat', about: '', run};
	const about = person.isHost ? 'You stay in charge of the room.' : `${person.name} stays in the room.`;
	return {id: 'unseat', label: 'Watch instead of playing', about, run};
}

function removalEntry({steward}: Desk, {id, name}: Person): HostEntry {
	return {
		id: 'remove',
		label: 'Remove from the room',
		about: `${name} is sent away, and the table gets a new code.`,
		isDeliberate: true,
		run: () => steward.removeGuest(id),
	};
}

/** What the host can do about one seat or one watcher. Doing any of it goes back. */
export function seatPage(desk: Desk, row: RosterRow): HostPage {
	const {number, seat, person} = row;
	const entries = [
		...levelEntries(desk, row),
		...(person ? claimEntries(desk, person) : []),
		...(number === undefined ? [] : [unseatingEntry(desk, number, person)]),
		...(number === undefined && person ? seatingEntries(desk, person) : []),
		...(person && !person.isHost ? [removalEntry(desk, person)] : []),
	].map(entry => ({
		...entry,
		run() {
			entry.run();
			desk.back();
		},
	}));
	return {title: seat?.name ?? person?.name ?? 'A kept seat', entries: [backEntry(desk), ...entries]};
}
