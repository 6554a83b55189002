import type {Command, Imposition, TableRefusal} from '../match/commands.ts';
import type {Match} from '../match/match.ts';
import {isPerson} from '../match/seat.ts';
import {ANSWERS, Viewpoint} from '../match/viewpoint.ts';
import {isHost, type Member} from './places.ts';
import type {Room} from './room.ts';

function veto(room: Room, match: Match, member: Member, imposition: Imposition): TableRefusal | undefined {
	if (imposition.kind === 'mute') return room.manners.refuseChange(member);
	if (imposition.kind !== 'trade') return room.ask(member, imposition.kind);
	const {holder} = room.places[imposition.to - 1];
	const isCounter = match.state.prompt.kind === 'trade';
	if (isCounter || !holder || holder === member || !isPerson(match.seats[imposition.to - 1])) return undefined;
	return room.manners.refuseOffer(member, holder);
}

/** It follows the member from seat to seat, and can do nothing once the visit or the game is over. */
export function viewpointFor(room: Room, match: Match, member: Member, isCurrent: () => boolean): Viewpoint {
	const isLive = (): boolean => isCurrent() && room.match === match;
	const may = (kind: Command['kind']): boolean => {
		if (kind === 'seat' || kind === 'pace') return isHost(member);
		if (kind !== 'stop' && kind !== 'undo' && kind !== 'redo') return ANSWERS.includes(kind);
		return (kind === 'stop' || room.options.undo) && room.consent.hasSay(member);
	};

	return new Viewpoint(match, {
		holdsSeat: player => isLive() && room.places[player - 1]?.holder === member,
		may: kind => isLive() && may(kind),
		veto: imposition => veto(room, match, member, imposition),
		isAlone: false,
	});
}
