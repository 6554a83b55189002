import {once} from 'node:events';
import {expect, onTestFinished} from 'vitest';
import {WebSocket, type ClientOptions} from 'ws';
import {Emulator} from '../../scripts/lib/emulator.ts';
import type {Hello, HostMessage, PageMessage} from '../../source/web/protocol.ts';

/** Speaks as the page does, with the client of ws. Rejects if the WebSocket is refused. */
export async function pageClient(port: number, options: ClientOptions = {}, path = '/socket') {
	const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, {origin: `http://127.0.0.1:${port}`, ...options});
	const screen = new Emulator(100, 30);
	const messages: HostMessage[] = [];
	const closed = new Promise<number>(resolve => socket.on('close', resolve));
	socket.on('error', () => {});
	socket.on('message', (data: Buffer, isBinary) => {
		if (isBinary) screen.write(data.toString());
		else messages.push(JSON.parse(data.toString()));
	});
	onTestFinished(() => socket.terminate());
	await once(socket, 'open');
	const send = (message: PageMessage) => socket.send(JSON.stringify(message));
	return {
		socket,
		screen,
		messages,
		closed,
		send,
		type: (text: string) => send({kind: 'keys', text}),
		greet: (code: string, more: Partial<Hello> = {}) =>
			send({kind: 'hello', code, page: 'first', isRetry: false, width: 100, height: 30, ...more}),
		async hear<Kind extends HostMessage['kind']>(kind: Kind) {
			const find = () => messages.find((message): message is HostMessage & {kind: Kind} => message.kind === kind);
			while (!find()) {
				expect(socket.readyState, `Closed before ${kind}: ${JSON.stringify(messages)}`).not.toBe(WebSocket.CLOSED);
				await Promise.race([once(socket, 'message'), closed]);
			}

			return find()!;
		},
	};
}

/** A client that has given the code and been let in. */
export async function admittedClient(port: number, code: string, hello?: Partial<Hello>, options?: ClientOptions) {
	const client = await pageClient(port, options);
	client.greet(code, hello);
	await client.hear('admitted');
	return client;
}
