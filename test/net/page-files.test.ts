import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import {buffer} from 'node:stream/consumers';
import {gunzipSync} from 'node:zlib';
import {expect, test} from 'vitest';
import {browserTable} from './browser-table.ts';

async function ask(port: number, path: string, options: http.RequestOptions = {}) {
	const request = http.request({host: '127.0.0.1', port, path, ...options}).end();
	const [response] = (await once(request, 'response')) as [http.IncomingMessage];
	return {status: response.statusCode, headers: response.headers, body: await buffer(response)};
}

test('every file of the built page is served, under a strict policy', async () => {
	const {port, counts} = await browserTable();
	for (const file of fs.readdirSync('dist/page')) {
		const {body, headers} = await ask(port, file === 'index.html' ? '/?from=chat' : `/${file}`);
		expect(body.toString()).toBe(fs.readFileSync(`dist/page/${file}`, 'utf8'));
		expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
		expect(headers['content-security-policy']).not.toContain('unsafe');
		expect(headers).toMatchObject({'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer'});
	}

	expect(counts.welcomes).toBe(0);
});

test('a file is compressed for whoever takes that, and not sent to whoever has it', async () => {
	const {port} = await browserTable();
	const plain = await ask(port, '/page.js', {headers: {'accept-encoding': 'gzip;q=0'}});
	const packed = await ask(port, '/page.js', {headers: {'accept-encoding': 'gzip, deflate'}});
	expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
	expect(packed.body.length).toBeLessThan(130_000);
	expect((await ask(port, '/page.js', {headers: {'if-none-match': plain.headers.etag}})).status).toBe(304);
	expect((await ask(port, '/page.js', {method: 'HEAD'})).body).toHaveLength(0);
});

test('nothing else is served', async () => {
	const {port} = await browserTable();
	for (const path of ['/../cli.js', '/%2e%2e/cli.js', '//page.js', '/constructor', '/socket', '/%', '*'])
		expect((await ask(port, path)).status, path).toBe(404);
	expect((await ask(port, '/', {method: 'POST'})).status).toBe(405);
});

test('a tunnel may leave its prefix on the path or take it off', async () => {
	const {port} = await browserTable({url: 'https://game.example/play/'});
	for (const path of ['/play/', '/play/page.js', '/', '/page.js']) expect((await ask(port, path)).status).toBe(200);
	expect((await ask(port, '/play')).headers.location).toBe('/play/');
});

test('the licences of the page go with it', () => {
	expect(fs.readFileSync('dist/licenses.txt', 'utf8')).toContain('react-dom (MIT)');
});
