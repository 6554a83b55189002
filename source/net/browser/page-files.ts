import {createHash} from 'node:crypto';
import fs from 'node:fs/promises';
import type {IncomingMessage, ServerResponse} from 'node:http';
import {promisify} from 'node:util';
import zlib from 'node:zlib';

/** All that is served, by the name that is asked for. No part of a request ever reaches a path. */
const FILES = new Map([
	['', {file: 'index.html', type: 'text/html'}],
	['page.js', {file: 'page.js', type: 'text/javascript'}],
	['page.css', {file: 'page.css', type: 'text/css'}],
	['icon.svg', {file: 'icon.svg', type: 'image/svg+xml'}],
]);

const CONTENT_POLICY = [
	"default-src 'none'",
	"script-src 'self'",
	"style-src 'self'",
	"img-src 'self'",
	"connect-src 'self'",
	"base-uri 'none'",
	"form-action 'none'",
	"frame-ancestors 'none'",
	// With these the browser itself refuses to turn any text into markup.
	"require-trusted-types-for 'script'",
	"trusted-types 'none'",
];

const HEADERS = {
	'Content-Security-Policy': CONTENT_POLICY.join('; '),
	'Cross-Origin-Resource-Policy': 'same-origin',
	'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
	'Referrer-Policy': 'no-referrer',
	'X-Content-Type-Options': 'nosniff',
	'X-Frame-Options': 'DENY',
	'X-Robots-Tag': 'noindex',
	// The same address may be another release's tomorrow, so the browser asks each time.
	'Cache-Control': 'no-cache',
	Vary: 'Accept-Encoding',
	// An idle connection would hold one of the places for those who have not yet given a code.
	Connection: 'close',
};

type Content = {readonly plain: Buffer; readonly gzipped: Buffer; readonly tag: string};

async function load(file: URL): Promise<Content> {
	const plain = await fs.readFile(file);
	const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
	return {plain, gzipped: await promisify(zlib.gzip)(plain), tag};
}

function takesGzip({headers}: IncomingMessage): boolean {
	return /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/i.test(headers['accept-encoding'] ?? '');
}

export function answerEmpty(response: ServerResponse, status: number, headers: Record<string, string> = {}): void {
	response.writeHead(status, {...HEADERS, ...headers}).end();
}

/** The page's static files. Each is read and compressed once, when it is first asked for. */
export class PageFiles {
	readonly #folder: URL;
	readonly #contents = new Map<string, Promise<Content>>();

	constructor(folder: URL) {
		this.#folder = folder;
	}

	async serve(name: string | undefined, request: IncomingMessage, response: ServerResponse): Promise<void> {
		if (request.method !== 'GET' && request.method !== 'HEAD') return answerEmpty(response, 405, {Allow: 'GET, HEAD'});
		const entry = name === undefined ? undefined : FILES.get(name);
		if (!entry) return answerEmpty(response, 404);
		const content = await this.#content(entry.file);
		if (!content) return answerEmpty(response, 500);
		if (request.headers['if-none-match'] === content.tag) return answerEmpty(response, 304, {ETag: content.tag});
		const isGzipped = takesGzip(request);
		const body = isGzipped ? content.gzipped : content.plain;
		response.writeHead(200, {
			...HEADERS,
			...(isGzipped && {'Content-Encoding': 'gzip'}),
			'Content-Type': `${entry.type}; charset=utf-8`,
			'Content-Length': body.length,
			ETag: content.tag,
		});
		response.end(body);
	}

	async #content(file: string): Promise<Content | undefined> {
		const loading = this.#contents.get(file) ?? load(new URL(file, this.#folder));
		this.#contents.set(file, loading);
		// A failure is not kept, since it may only be that file descriptors had run out.
		return loading.catch(() => void this.#contents.delete(file));
	}
}
