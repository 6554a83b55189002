import type {Route} from './every-screen.ts';
import {run} from './games.ts';
import {hostedGame} from './hosted-screens.tsx';
import {openGuestsScreen, openHostsScreen} from './room-screens.tsx';
import {roomFor} from './rooms.ts';
import {KEYS} from './screen.tsx';

const {down, enter, end, tab} = KEYS;
const DEEDS = {owner: {16: 2, 18: 2, 19: 2, 37: 1, 5: 1, 39: 2}};

function evening() {
	const table = roomFor();
	table.host('Ann');
	const bo = table.guest('Bo');
	table.steward.addBot('7');
	bo.say('Shall we play Quick?');
	return {...table, bo};
}

const host = () => openHostsScreen(evening());
const guest = () => openGuestsScreen(evening().bo);

export const ROOM: Record<string, Route> = {
	"a guest's join form": [/Your name[^]*Esc leave/, () => openGuestsScreen(evening().guest())],
	"the host's join form": [/Your name[^]*Esc close the room/, () => openHostsScreen(roomFor())],
	"a guest's waiting room": [/Waiting room[^]*q leave/, guest],
	'leaving the room': [/Leave the room\?/, guest, 'q'],
	'the chat of the waiting room': [/── Chat [^]*Say:/, guest, '/'],
	'the QR code': [/invert, for a light terminal/, () => openGuestsScreen(evening().bo, {colors: 0}), 'v'],
	'copying the invitation': [/to select, and copy as usual/, host, 'c'],
	"the host's waiting room": [/Waiting room[^]*q close/, host],
	"the host's boards": [/Choose a board( {2}|$)/m, host, {tap: 'Board'}],
	"the host's rules": [/How will you play\?/, host, {tap: 'Rules'}],
	"the host's house rules": [/ House rules( {2}|$)/m, host, {tap: 'Rules'}, {tap: 'House rules'}],
	"the table's options": [/M O N O P O L Y\s[^]{0,200}Table options[^]*Esc back/, host, {tap: 'Table options'}],
	"a guest's seat": [/Remove from the room/, host, end, KEYS.up, enter],
	"a bot's seat": [/Remove this seat/, host, end, enter],
	'closing the room': [/Close the room\?/, host, 'q'],
};

type Table = Awaited<ReturnType<typeof hostedGame>>;

/** One person's screen of a hosted game, once the rest of the table has done something. */
function hosted(who: 'ann' | 'bo', prepare: (table: Table) => unknown = () => {}, sign = '❯') {
	return async () => {
		const table = await hostedGame({
			situation: DEEDS,
			dice: [4, 6],
			options: {undo: true, advice: true, waitSeconds: 0},
		});
		await prepare(table);
		await table[who].see(sign);
		return table[who];
	};
}

async function watcher() {
	const table = await hostedGame();
	return table.newcomersScreen(table.guest('Cy'));
}

async function askToStop({bo}: Table) {
	await bo.see('❯');
	await bo.press('e', down, enter);
}

function standIn({room}: Table) {
	room.match!.pace.set({isPaused: true});
	room.match!.standIn([1], 'hard');
	room.changed();
}

/** The game ends while Bo has his estate open. */
async function endBehindEstate({room, bo}: Table) {
	await bo.press('m');
	room.match!.act({kind: 'stop'});
}

async function emptySeat() {
	const table = await hostedGame();
	table.visits.bo.leave();
	const screen = await table.screenOf(table.guest('Cy'));
	await screen.press(tab);
	return screen;
}

export const HOSTED: Record<string, Route> = {
	'waiting for another player': [/Waiting for Ann[^]*Trade/, hosted('bo')],
	'the chat': [/╭─ Chat/, hosted('bo'), '/'],
	"the chat's history": [/↑↓ scroll {2}Enter say it/, hosted('bo'), '/', tab],
	'the table sheet': [/╭─ Table/, hosted('ann'), tab],
	"a guest's sheet": [/Remove Bo/, hosted('ann'), tab, down, down, enter],
	'the invitation': [/^ ?c copy {2}Esc back/m, hosted('ann'), tab, enter],
	'my own link': [/These are yours alone/, hosted('bo'), tab, {choose: 'Your own link'}],
	'the empty seats': [/Which seat is yours\?/, emptySeat, {choose: 'Take a seat'}],
	'a seat that was lost': [/A bot has your seat now/, hosted('bo', ({room}) => room.match!.changeSeat(2, {bot: '1'}))],
	'a stand-in': [/Any key or tap takes/, hosted('ann', standIn, 'Any key')],
	'business that came too late': [/Too late for that/, hosted('bo', endBehindEstate)],
	'the way back': [/Before you begin/, watcher],
	'leaving the table': [/Leave the table\?/, hosted('bo'), 'q'],
	'closing the table': [/Close the table\?/, hosted('ann'), 'q'],
	'an estate out of turn': [/Bo's estate/, hosted('bo'), 'm'],
	'a trade out of turn': [/Make the offer/, hosted('bo'), 't', enter],
	'an open offer': [/❯ Not now/, hosted('ann', ({room}) => run(room.match!, 'as 2 trade 1 give $5 get 37')), 'a'],
	'an offer of my own': [
		/Take it back/,
		hosted('bo', ({room}) => run(room.match!, 'as 2 trade 1 give $5')),
		end,
		enter,
	],
	'asking to stop': [/Ask everyone to stop\?/, hosted('bo'), 'e'],
	'being asked': [/Yes, I agree/, hosted('ann', askToStop)],
	'the end of a hosted game': [/Rematch[^]*Waiting room/, hosted('ann', ({room}) => room.match!.act({kind: 'stop'}))],
};
