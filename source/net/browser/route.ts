import http, {type IncomingHttpHeaders} from 'node:http';
import net from 'node:net';
import type {Duplex} from 'node:stream';
import {WebSocketServer} from 'ws';
import {SOCKET_NAME} from '../../web/protocol.ts';
import {contain} from '../containment.ts';
import {NET_LIMITS} from '../limits.ts';
import type {Caller, Reception, Route} from '../reception.ts';
import {BrowserGuest, type PagesByVisit} from './guest.ts';
import {answerEmpty, PageFiles} from './page-files.ts';

/** Names that no stranger can register: those without a dot, and those that are kept for home networks. */
const LOCAL_NAME = /^[^.]+$|\.(?:localhost|local|lan|home|home\.arpa|internal)$/;

/**
 * Any site can point its own name at this machine (DNS rebinding), and its Origin then agrees with Host.
 * It cannot do so over https, which only a tunnel in front of this port speaks.
 */
function couldBeRebound({protocol, hostname}: URL): boolean {
	return protocol !== 'https:' && net.isIP(hostname) === 0 && !LOCAL_NAME.test(hostname);
}

/** Whether a WebSocket is asked for by our own page. A tunnel may rewrite Host, so its address is enough by itself. */
export function isOwnOrigin({origin = '', host = ''}: IncomingHttpHeaders, tunnel: string | undefined): boolean {
	if (!/^https?:/.test(origin) || !URL.canParse(origin)) return false;
	const page = new URL(origin);
	if (tunnel !== undefined && page.origin === new URL(tunnel).origin) return true;
	const asked = `${page.protocol}//${host}`;
	return URL.canParse(asked) && new URL(asked).origin === page.origin && !couldBeRebound(page);
}

const SOCKET_OPTIONS = {
	noServer: true,
	clientTracking: false,
	maxPayload: NET_LIMITS.message,
	// The pieces of an unfinished message raise no event, so only this can stop a flood of them.
	maxFragments: 16,
	// Pings are counted before they are answered.
	autoPong: false,
	closeTimeout: 2000,
};

function pathOf({url = ''}: http.IncomingMessage): string {
	return url.split('?')[0];
}

function refuseUpgrade(socket: Duplex, status: number): void {
	socket.end(`HTTP/1.1 ${status} ${http.STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** Serves the page, which the build puts beside the bundle, and its WebSocket. */
export function browserRoute(reception: Reception, pageFolder = new URL('page/', import.meta.url)): Route {
	const files = new PageFiles(pageFolder);
	const sockets = new WebSocketServer(SOCKET_OPTIONS);
	const callers = new WeakMap<Duplex, Caller>();
	const pages: PagesByVisit = new Map();
	const prefix = reception.url === undefined ? '/' : new URL(reception.url).pathname;

	// Some tunnels take their prefix off the path, and some leave it on.
	const nameIn = (request: http.IncomingMessage): string | undefined => {
		const path = pathOf(request);
		const start = [prefix, '/'].find(folder => path.startsWith(folder));
		return start === undefined ? undefined : path.slice(start.length);
	};

	const server = http.createServer((request, response) => {
		// Without its last slash, the page's relative addresses would lead outside the prefix.
		if (`${pathOf(request)}/` === prefix) answerEmpty(response, 302, {Location: prefix});
		else files.serve(nameIn(request), request, response).catch(() => response.destroy());
	});
	server.on('upgrade', (request, socket, head) => {
		const caller = callers.get(socket);
		if (!caller || nameIn(request) !== SOCKET_NAME) return refuseUpgrade(socket, 404);
		if (!isOwnOrigin(request.headers, reception.url)) return refuseUpgrade(socket, 403);
		sockets.handleUpgrade(
			request,
			socket,
			head,
			upgraded => new BrowserGuest(contain(socket, upgraded), caller, reception, pages),
		);
	});
	return {
		take(caller) {
			callers.set(caller.socket, caller);
			server.emit('connection', caller.socket);
			caller.socket.resume();
		},
	};
}
