import {once} from 'node:events';
import {apply} from 'json-merge-patch';
import {expect, onTestFinished} from 'vitest';
import {WebSocket, type ClientOptions} from 'ws';
import type {Intent} from '../../source/view/pages/page.ts';
import type {GuestPicture} from '../../source/web/pictures/picture.ts';
import {NO_TRAIL, type Hello, type HostMessage, type PageMessage, type Request} from '../../source/web/protocol.ts';
import {buttonIn, sightOf} from '../support/sessions.ts';

/** Speaks as the page does, with the client of ws. Rejects if the WebSocket is refused. */
export async function pageClient(port: number, options: ClientOptions = {}, path = '/socket') {
	const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, {origin: `http://127.0.0.1:${port}`, ...options});
	const messages: HostMessage[] = [];
	const closed = new Promise<number>(resolve => socket.on('close', resolve));
	let picture: GuestPicture | undefined;
	let requests = 0;
	socket.on('error', () => {});
	socket.on('message', (data: Buffer) => {
		const message: HostMessage = JSON.parse(data.toString());
		messages.push(structuredClone(message));
		if (message.kind === 'picture') picture = apply(picture ?? {}, message.patch) as GuestPicture;
	});
	onTestFinished(() => socket.terminate());
	await once(socket, 'open');

	const send = (message: PageMessage) => socket.send(JSON.stringify(message));
	const until = async <Found>(find: () => Found | undefined): Promise<Found> => {
		while (!find()) {
			expect(socket.readyState, `Closed after ${JSON.stringify(messages.at(-1))}`).not.toBe(WebSocket.CLOSED);
			await Promise.race([once(socket, 'message'), closed]);
		}

		return find()!;
	};

	const see = (isWanted: (shown: GuestPicture) => unknown = () => true) =>
		until(() => (picture && isWanted(picture) ? picture : undefined));
	const request = (message: Request) => {
		const number = ++requests;
		send(message);
		return see(({heard}) => heard >= number);
	};

	const take = async (intent: Intent) => request({kind: 'intent', intent, seen: sightOf(await see())});
	const choose = async (label: string | RegExp) =>
		take({kind: 'choose', id: buttonIn(await see(shown => buttonIn(shown, label)), label)!.id});
	return {
		socket,
		messages,
		closed,
		send,
		/** These wait for the picture: the first until it is as wanted, and the others until it has heard them. */
		see,
		request,
		take,
		choose,
		async join(name: string) {
			await take({kind: 'set', id: 'name', value: name});
			return take({kind: 'choose', id: 'join'});
		},
		greet: (code: string, more: Partial<Hello> = {}) =>
			send({kind: 'hello', code, page: 'first', isRetry: false, trail: NO_TRAIL, ...more}),
		hear: <Kind extends HostMessage['kind']>(kind: Kind) =>
			until(() => messages.find((message): message is HostMessage & {kind: Kind} => message.kind === kind)),
	};
}

/** A client that has given the code and been let in. */
export async function admittedClient(port: number, code: string, hello?: Partial<Hello>, options?: ClientOptions) {
	const client = await pageClient(port, options);
	client.greet(code, hello);
	await client.hear('admitted');
	return client;
}
