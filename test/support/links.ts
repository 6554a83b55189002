import {once} from 'node:events';
import net from 'node:net';
import {onTestFinished} from 'vitest';

/**
 * A way to a port on the loopback address, which a test can cut and mend.
 * With a prefix it is a tunnel, which takes that off the path and rewrites Host.
 */
export async function linkTo(target: () => number, prefix = '/') {
	const sockets = new Set<net.Socket>();
	let mended = Promise.resolve();
	const server = net.createServer({noDelay: true}, outer => {
		sockets.add(outer);
		outer.on('error', () => {});
		outer.once('data', request => {
			outer.pause();
			void mended.then(() => carry(outer, request.toString()));
		});
	});
	const carry = (outer: net.Socket, request: string) => {
		if (outer.destroyed) return;
		const inner = net.connect({port: target(), host: '127.0.0.1', noDelay: true});
		const rewritten = request.replace(` ${prefix}`, ' /').replace(/^Host: .*/m, 'Host: localhost');
		inner.write(prefix === '/' ? request : rewritten);
		outer.pipe(inner).pipe(outer);
		inner.on('error', () => outer.destroy());
		outer.on('close', () => inner.destroy());
	};

	const dropAll = () => sockets.forEach(socket => socket.destroy());
	await once(server.listen(0, '127.0.0.1'), 'listening');
	onTestFinished(() => {
		server.close();
		dropAll();
	});
	return {
		url: `http://127.0.0.1:${(server.address() as net.AddressInfo).port}${prefix}`,
		/** Drops every connection, and keeps new ones waiting while the work is done. */
		async cutDuring(work: () => Promise<unknown>): Promise<void> {
			let mend = () => {};
			mended = new Promise(resolve => (mend = resolve));
			dropAll();
			await work().finally(mend);
		},
	};
}
