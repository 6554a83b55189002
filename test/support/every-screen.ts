import fs from 'node:fs';
import {Match} from '../../source/table/match/match.ts';
import {ctrl, homeFile, openEditor} from './editor.ts';
import {example, fileWith, read} from './files.ts';
import {allButWon, classic, istanbul, matchOn, playedByBots, run, seattle, withRules} from './games.ts';
import {hostedGame} from './hosted-screens.tsx';
import {loopbackLobby} from './lobby.ts';
import {givenAway, reviewOf} from './reviews.ts';
import {openGuestsScreen, openHostsScreen} from './room-screens.tsx';
import {roomFor} from './rooms.ts';
import {KEYS, openApp, openGame, openReplay, openReview, type TestScreen} from './screen.tsx';

/** Keys to press, or an entry to click on once it is shown. */
export type Move = string | {readonly tap: string};

/** What only that screen shows, how to open the app, and the moves from there. */
export type Route = readonly [sign: RegExp, open: () => Promise<TestScreen>, ...moves: Move[]];

const {down, left, right, enter, escape, end, tab} = KEYS;
const SAVE = 'test/fixtures/releases/7968c2a/home/saves/istanbul-in-debt.jsonl';
const DEEDS = {owner: {16: 2, 18: 2, 19: 2, 37: 1, 5: 1, 39: 2}};

function start() {
	fileWith('boards/office.yaml', example('office.yaml'), homeFile());
	fileWith('saves/old.jsonl', fs.readFileSync(SAVE), homeFile());
	return openApp();
}

const setUp = (board = classic) => openApp({plan: {board}});
const list = async () => openApp({plan: await (await loopbackLobby()).openBoard('boards/examples/town.txt')});
const columns = async () =>
	openApp({
		plan: {question: (await read('Name,Outlay,Toll\nElm,60,5\nOak,80,7\nAsh,100,9').catch(error => error)).question},
	});

const START: Record<string, Route> = {
	'the start screen': [/Choose a board, or play/, start],
	'all the boards': [/Choose a board\s/, start, {tap: 'More boards'}],
	'the path of a file': [/Which file\?/, start, {tap: 'More boards'}, {tap: 'Open a file'}],
	'the saves': [/r replay {2}d delete/, start, {tap: 'Saved games'}],
	'deleting a save': [/Delete this game\?/, start, {tap: 'Saved games'}, 'd'],
	'the column chooser': [/What is column/, columns],
	'the games for a list': [/Which rules\?/, list],
	'the number of players': [/How many players\?/, setUp],
	'the names': [/Who is playing\?/, setUp, enter],
	'the presets': [/How will you play\?/, setUp, enter, enter, enter],
	'the house rules': [/ House rules( {2}|$)/m, setUp, enter, enter, enter, {tap: 'House rules'}],
};

function editor() {
	fileWith('boards/office.yaml', example('office.yaml'), homeFile());
	return openEditor();
}

const SPOILING = [down, down, down, 'railroad', enter];

const EDITOR: Record<string, Route> = {
	"a space's form": [/←→ space {2}↑↓ field/, editor],
	'a field being typed': [/↑↓ field {2}Esc cancel/, editor, 'Mill'],
	'the title and rules': [/Title and rules/, editor, ctrl('r')],
	'the kinds of space': [/Kind {2}[^]*Miss a turn/, editor, down, down, enter],
	"the editor's commands": [/❯ (Play it now|Test with bots|Title, rules|Add a space)/, editor, escape],
	"the editor's commands beside a grid": [/Play it now +p/, () => openEditor('istanbul'), escape],
	'moving a space': [/carry it/, editor, ctrl('g')],
	'the problems': [/❯ ! /, editor, ...SPOILING, ctrl('e')],
	'naming the file': [/Save as {2}/, editor, ctrl('s')],
	'replacing a file': [/Replace that file\?/, editor, ctrl('s'), ctrl('u'), 'office', enter],
	'another board to edit': [/Start from/, editor, ctrl('o')],
	'a file to edit': [/Type a path, or drop a file here: a list/, editor, ctrl('o'), end, enter],
	'throwing a draft away': [/Throw the draft away\?/, editor, ...SPOILING, ctrl('o'), end, enter],
	'a game from the editor': [/q goes back to the editor/, editor, ctrl('p')],
};

const late = (board = classic) => playedByBots(matchOn(board, {players: board === classic ? 4 : 2, seed: 3}), 6);
const owner = (commands?: string, situation = {}) => {
	const match = matchOn(classic, {players: 3, owner: {16: 1, 18: 1, 19: 1, 37: 2, 39: 2}, ...situation});
	return openGame(commands ? run(match, commands) : match);
};

const speedy = (dice: number[]) =>
	openGame(run(matchOn(withRules(classic, {speedDie: true}), {salaried: {1: 1}, dice}), 'roll'));
const inDebt = () => owner('roll', {cash: {1: 90}, houses: {16: 2, 18: 2, 19: 2}, dice: [1, 3]});
const inAuction = () => owner('roll,pass,bid 20', {dice: [1, 2]});
// Nobody here can be ruined, so that playing out lasts.
const endless = () => openGame(matchOn(withRules(classic, {cash: 10_000_000}), {players: 8}));
const lackingProgram = () =>
	openGame(
		Match.begin({board: classic, seats: [{name: 'Ann'}, {name: 'Bo', program: 'mine'}], seed: {number: 1, dice: []}}),
	);

let reviewed: Match | undefined;
async function review() {
	reviewed ??= run(givenAway(6), 'stop');
	await reviewOf(reviewed);
	return openReview(reviewed);
}

const GAME: Record<string, Route> = {
	'the game menu': [/Game menu/, owner, escape],
	'the settings': [/Mouse: o/, owner, escape, end, KEYS.up, KEYS.up, {tap: 'Settings'}],
	'who does business': [/Who wants to do/, owner, 'd'],
	"another person's business": [/Bo's business/, owner, 'd', enter],
	'leaving the game': [/Leave the game, Ann\?/, owner, escape, {tap: 'End or leave'}, {tap: 'Leave the game'}, enter],
	'the bus': [/bus/i, () => speedy([1, 2, 6])],
	'a triple': [/triple/i, () => speedy([2, 2, 2])],
	'who owns what': [/Who owns what, and its rent/, owner, 'w'],
	'the estate': [/Ann's estate/, owner, 'm'],
	'raising a debt': [/Raise it this way\?/, inDebt, down, enter],
	'mortgages that came in a trade': [
		/Lift the mortgages\?/,
		() => owner('trade 2 give $10 get 37 39,accept', {mortgaged: {37: 1, 39: 1}}),
	],
	'a bid': [/╭─ \w+'s bid/, inAuction, '7'],
	'the trade editor': [/Enter tick.*o offer/, owner, 't', enter],
	'an offer': [/Accept/, () => owner('trade 2 give 16 $50 get 39')],
	advice: [/Advice: /, () => owner('roll', {dice: [2, 4]}), 'h'],
	'the chances': [/chance to win/, () => openGame(late()), '%'],
	'the question of playing out': [/Play out the rest\?/, () => openGame(allButWon()), 'f'],
	'playing out': [/Playing out the rest/, endless, 'f', down, enter],
	'a missing program': [/The program mine is/, lackingProgram],
	'the end': [/Rematch/, () => openGame(run(late(seattle), 'stop'))],
	'the recap': [/╭─ Classic: /, () => openGame(late()), 'c'],
	'a replay': [/Replay, p/, () => openReplay(late(istanbul))],
	"the review's turning points": [/\[ Turning points \]/, review],
	"the review's decisions": [/\[ Costliest decisions \]/, review, right],
	"the review's luck": [/\[ Luck \]/, review, left],
	'a moment of the review': [/Replay, p/, review, enter],
};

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

const ROOM: Record<string, Route> = {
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
function hosted(who: 'ann' | 'bo', prepare: (table: Table) => unknown = () => {}) {
	return async () => {
		const table = await hostedGame({
			situation: DEEDS,
			dice: [4, 6],
			options: {undo: true, advice: true, waitSeconds: 0},
		});
		await prepare(table);
		await table[who].see('❯');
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

const HOSTED: Record<string, Route> = {
	'waiting for another player': [/Waiting for Ann[^]*Trade/, hosted('bo')],
	'the chat': [/╭─ Chat/, hosted('bo'), '/'],
	"the chat's history": [/↑↓ scroll {2}Enter say it/, hosted('bo'), '/', tab],
	'the table sheet': [/╭─ Table/, hosted('ann'), tab],
	"a guest's sheet": [/Remove Bo/, hosted('ann'), tab, down, down, enter],
	'the invitation': [/^ ?c copy {2}Esc back/m, hosted('ann'), tab, enter],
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

export const EVERY_SCREEN = {...START, ...EDITOR, ...GAME, ...ROOM, ...HOSTED};
