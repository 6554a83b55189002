import net from 'node:net';
import type {Address} from '../match/hosting.ts';
import type {Invitation} from '../room/room-view.ts';

/** A tunnel carries only the link, so the ssh command is always for `host`, this machine's own address. */
export function invitations({port, listen, url}: Address, host = listen ?? '127.0.0.1'): (code: string) => Invitation {
	const page = url ?? `http://${net.isIPv6(host) ? `[${host}]` : host}:${port}/`;
	return code => ({port, code, url: `${page}#${code}`, ssh: `ssh -p ${port} ${code}@${host}`});
}
