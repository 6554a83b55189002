import {markControls, quote} from '../../base/clean.ts';
import {InputError} from '../../base/errors.ts';
import type {Visit} from '../../table/room/room-view.ts';
import {colorDepth, glyphsOf} from '../../terminal/device/environment.ts';
import {explainError, PARTINGS} from '../../view/sentences/room.ts';
import type {Reception} from '../reception.ts';
import {RemoteDevice} from '../remote-device.ts';
import {lineChannel} from './line-channel.ts';
import type {Wire} from './wire.ts';

export type StayRequest = {readonly mode: 'screen'} | {readonly mode: 'plain' | 'json'; readonly name: string};

const LINE_MODES = ['plain', 'json'] as const;
const HOW_TO_TALK = 'To play in lines of text, add plain NAME after the address, or json NAME for a program.';

/** What a guest asks for by the words after the address. They are only ever read here, and never run. */
function readRequest(command: string, canShowScreen: boolean): StayRequest {
	const [word, ...rest] = command.trim().split(/\s+/);
	if (word === '' && canShowScreen) return {mode: 'screen'};
	if (word === '') throw new InputError(`The full screen needs a terminal, which ssh -t asks for. ${HOW_TO_TALK}`);
	const mode = LINE_MODES.find(known => known === word.toLowerCase());
	if (!mode)
		throw new InputError(`${quote(word)} is not a way to play. Leave it out for the full screen. ${HOW_TO_TALK}`);
	// Someone who knows ssh quotes a name for the shell that would usually be at this end.
	return {mode, name: rest.join(' ').replace(/^(["'])(.*)\1$/, '$2')};
}

/** The guest's window, as it is now. */
export type Pty = {width: number; height: number; onResize?: () => void};

/** A session that has started. `command` is empty for a shell. */
export type Guest = {
	readonly wire: Wire;
	readonly code: string;
	readonly command: string;
	readonly pty: Pty | undefined;
	readonly environment: Readonly<Record<string, string>>;
	readonly welcome: () => void;
};

const STATUS = {done: 0, crash: 1, wrongCall: 2};

function showScreen({wire, environment}: Guest, pty: Pty, visit: Visit, reception: Reception): Promise<void> {
	const device = new RemoteDevice(wire, visit);
	pty.onResize = () => device.resize(pty.width, pty.height);
	pty.onResize();
	wire.listen(input => device.receive(input), visit.leave);
	// The host's own platform says nothing about the guest's.
	const glyphs = glyphsOf(environment, 'unknown');
	return reception.showScreen(visit, device, {colors: colorDepth(environment), glyphs});
}

async function play(guest: Guest, request: StayRequest, visit: Visit, reception: Reception): Promise<void> {
	const {wire, pty} = guest;
	if (request.mode === 'screen') return pty && showScreen(guest, pty, visit, reception);
	const {mode, name} = request;
	if (name === '' && !visit.view().you) throw new InputError(`Give your name too, as in: ${mode} Ann`);
	return reception.talk(visit, lineChannel(wire, pty !== undefined), mode, name);
}

function withWayBack(reason: string, visit: Visit, {mode}: StayRequest): string {
	const {rejoin} = visit.view();
	return rejoin ? `${reason}\nTo come back: ${rejoin.ssh}${mode === 'screen' ? '' : ` ${mode}`}` : reason;
}

/** A waiting room has no save, and a finished game nothing to go on with. */
function canBeHostedAgain(visit: Visit): boolean {
	const {viewpoint} = visit.view();
	return viewpoint !== undefined && viewpoint.state.prompt.kind !== 'over';
}

/** Gives the exit status and the last words. */
async function attend(
	guest: Guest,
	request: StayRequest,
	reception: Reception,
): Promise<[status: number, words: string]> {
	const visit = reception.admit(guest.code);
	guest.welcome();
	guest.wire.onClose(visit.leave);
	try {
		await play(guest, request, visit, reception);
		const parting = await visit.ended;
		const isFinal = parting === 'removed' || (parting === 'closed' && !canBeHostedAgain(visit));
		return [STATUS.done, isFinal ? PARTINGS[parting] : withWayBack(PARTINGS[parting], visit, request)];
	} catch (error) {
		if (error instanceof InputError) throw error;
		// The error itself could name the host's files.
		return [STATUS.crash, withWayBack('Something went wrong with your screen. The game goes on.', visit, request)];
	} finally {
		visit.leave();
	}
}

/** A guest's whole stay, from their request to its exit status. */
export async function stay(guest: Guest, reception: Reception): Promise<void> {
	const {wire, command, pty, environment} = guest;
	try {
		const request = readRequest(command, pty !== undefined && environment.TERM !== 'dumb');
		const [status, words] = await attend(guest, request, reception);
		// A program's output holds nothing but JSON.
		wire.end(status, words, request.mode === 'json' ? 'stderr' : 'stdout');
	} catch (error) {
		if (error instanceof InputError) wire.end(STATUS.wrongCall, markControls(explainError(error)), 'stderr');
		else wire.drop();
	}
}
