import type {HostedRoom, Lobby} from '../../table/lobby/lobby.ts';
import type {RoomView, Visit} from '../../table/room/room-view.ts';
import type {InvitationPanel, WayIn} from '../pages/room-panels.ts';
import type {LiveChoice, PageMaker, PageStack} from '../pages/stack.ts';

export type GuestRoute = 'ssh' | 'browser';

/** What only the host has. */
export type RoomHost = {readonly lobby: Lobby; readonly room: HostedRoom};

/** Who has come into a room. A guest has a `route`, and the host has `host`. */
export type Arrival = {
	readonly visit: Visit;
	readonly route?: GuestRoute;
	readonly host?: RoomHost;
	/** Ends a guest's screen, or closes the host's room. */
	readonly leave: () => void | Promise<void>;
};

/** What a room's pages are made from. A choice may let the room's refusal through, and its page then shows it. */
export type Visitor = Arrival & {
	readonly room: RoomView;
	readonly stack: PageStack<Visitor>;
	/** What has been typed or picked, and not sent yet. It outlasts its page. */
	readonly unsent: {name: string; token?: string; chat: string};
};

export function pageChoice({stack}: Visitor, id: string, label: string, make: PageMaker<Visitor>): LiveChoice {
	return {id, label, run: () => stack.open(make)};
}

export function backChoice({stack}: Visitor, label = 'Back'): LiveChoice {
	return {id: 'back', label, run: () => stack.back()};
}

/** Staying comes first, so that no repeated key or click can leave. */
export function leavingChoices(visitor: Visitor, label: string): LiveChoice[] {
	return [backChoice(visitor, 'Stay'), {id: 'leave', label, isDeliberate: true, run: visitor.leave}];
}

/** A guest's own link or ssh command, whichever they came by. */
export function wayBack({route, room: {rejoin}}: Visitor): WayIn[] {
	return rejoin ? [{label: 'Your way back', text: route === 'ssh' ? rejoin.ssh : rejoin.url}] : [];
}

export function invitationPanel({url, ssh}: RoomView['invitation'], more: readonly WayIn[] = []): InvitationPanel {
	const waysIn = [{label: 'In a browser', text: url}, {label: 'In a terminal', text: ssh}, ...more];
	return {kind: 'invitation', url, waysIn, isToCopy: true};
}
