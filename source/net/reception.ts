import type {Socket} from 'node:net';
import type {Channel} from '../lines/session.ts';
import type {Visit} from '../table/room/room-view.ts';
import type {Device} from '../terminal/device/device.ts';
import type {ColorDepth, Glyphs} from '../terminal/device/environment.ts';
import type {Gate} from './gate.ts';

/** What is known of an ssh guest's terminal. */
export type GuestTerminal = {readonly colors: ColorDepth; readonly glyphs: Glyphs};

/** All that the two routes can reach. Codes go through `normalCode` first. */
export type Reception = {
	readonly gate: Gate;
	/** Whether the guest whose own code this is has a connection now. */
	readonly isPresent: (code: string) => boolean;
	/** For a code that the gate has passed. Throws a `Refused` if the room is full, or the code has ended since. */
	readonly admit: (code: string) => Visit;
	/** Each runs until the guest quits or the visit ends, and then leaves the visit. It rejects if that screen has crashed. */
	readonly showScreen: (visit: Visit, device: Device, terminal: GuestTerminal) => Promise<void>;
	/** Rejects with a `Refused` if the name cannot be had. A guest with their own code needs none. */
	readonly talk: (visit: Visit, channel: Channel, mode: 'plain' | 'json', name: string) => Promise<void>;
	/** Tells the host that a guest's page has crashed. */
	readonly report: (visit: Visit, error: unknown) => void;
	/** The tunnel's public address, from which a browser may also come. */
	readonly url: string | undefined;
};

/** A socket whose first byte has been seen and put back. It is destroyed unless `welcome` is called in time. */
export type Caller = {readonly socket: Socket; readonly address: string; readonly welcome: () => void};

/** One of the two ways in. */
export type Route = {readonly take: (caller: Caller) => void};
