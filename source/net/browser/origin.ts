import type {IncomingHttpHeaders} from 'node:http';
import net from 'node:net';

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
