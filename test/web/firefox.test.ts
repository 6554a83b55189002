import {spawn} from 'node:child_process';
import {on, once} from 'node:events';
import fs from 'node:fs';
import readline from 'node:readline';
import {expect, onTestFinished, test, vi} from 'vitest';
import {WebSocket} from 'ws';
import {findProgram} from '../../scripts/lib/chromium.ts';
import {browserTable} from '../net/browser-table.ts';
import {skipsWithout} from '../support/browsers.ts';
import {temporaryFolder} from '../support/command.ts';

const FIREFOX = findProgram(['firefox-esr', 'firefox']);

/** It looks up no name, so it reaches nothing but the loopback address. */
const PREFERENCES = {
	'network.dns.disabled': true,
	'network.captive-portal-service.enabled': false,
	'network.connectivity-service.enabled': false,
	'dom.ipc.processPrelaunch.enabled': false,
	'fission.autostart': false,
};

/** Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to a stock one. */
async function startFirefox() {
	const profile = temporaryFolder();
	const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
	fs.writeFileSync(`${profile}/user.js`, lines.join('\n'));
	const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
	const child = spawn(FIREFOX ?? 'firefox', flags, {
		env: {...process.env, HOME: profile},
		stdio: ['ignore', 'ignore', 'pipe'],
	});
	await once(child, 'spawn');
	const ended = once(child, 'exit');
	onTestFinished(async () => {
		child.kill('SIGKILL');
		await ended;
	});
	let address: string | undefined;
	for await (const line of readline.createInterface(child.stderr)) if ((address = /ws:\S+/.exec(line)?.[0])) break;
	child.stderr.resume();
	const socket = new WebSocket(`${address}/session`).on('error', () => {});
	await once(socket, 'open');

	const errors: string[] = [];
	let lastId = 0;
	const call = async (method: string, params: object) => {
		const id = ++lastId;
		socket.send(JSON.stringify({id, method, params}));
		for await (const [data] of on(socket, 'message')) {
			const answer = JSON.parse(String(data));
			if (answer.id !== id) continue;
			if (answer.error) throw new Error(`${method}: ${answer.message}`);
			return answer.result;
		}
	};

	socket.on('message', (data: Buffer) => {
		const {params} = JSON.parse(data.toString());
		if (params?.level === 'error') errors.push(params.text);
	});
	await call('session.new', {capabilities: {}});
	await call('session.subscribe', {events: ['log.entryAdded']});
	const [{context}] = (await call('browsingContext.getTree', {})).contexts;
	return {errors, call: (method: string, params: object) => call(method, {context, ...params})};
}

test.skipIf(skipsWithout('Firefox', FIREFOX))('in Firefox a guest joins and plays a turn', async () => {
	const {link, guest, steward, room, visits} = await browserTable({dice: [1, 2]});
	const {call, errors} = await startFirefox();
	const find = (path: string) =>
		vi.waitFor(async () => {
			const {nodes} = await call('browsingContext.locateNodes', {locator: {type: 'xpath', value: path}});
			expect(nodes, path).not.toEqual([]);
			return {sharedId: nodes[0].sharedId};
		});
	const click = async (path: string) => {
		const move = {type: 'pointerMove', x: 0, y: 0, origin: {type: 'element', element: await find(path)}};
		const actions = [move, ...['pointerDown', 'pointerUp'].map(type => ({type, button: 0}))];
		await call('input.performActions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
	};

	const press = (label: string) => click(`//button[starts-with(., "${label}") and not(@aria-disabled="true")]`);
	await call('browsingContext.setViewport', {viewport: {width: 390, height: 664}});
	await call('browsingContext.navigate', {url: link, wait: 'complete'});
	await click('//input');
	const keys = ['M', 'i', 'a'].flatMap(value => ['keyDown', 'keyUp'].map(type => ({type, value})));
	await call('input.performActions', {actions: [{type: 'key', id: 'keyboard', actions: keys}]});
	await press('Join');
	await expect.poll(() => visits[0].view().you?.name).toBe('Mia');
	guest('Leo');
	steward.start();
	for (const label of ['Roll the dice', 'Buy']) await press(label);
	await find('//*[text()="Waiting for Leo"]');
	await find(`//button[starts-with(@aria-label, "Baltic Avenue") and contains(@aria-label, "Mia's")]`);
	expect([room.match?.state.cash[1], errors]).toEqual([1440, []]);
});
