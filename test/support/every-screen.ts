import fs from 'node:fs';
import path from 'node:path';
import {Match} from '../../source/table/match/match.ts';
import {SaveWriter} from '../../source/table/save/writer.ts';
import {ctrl, homeFile, openEditor} from './editor.ts';
import {example, fileWith, read} from './files.ts';
import {
	allButWon,
	classic,
	fortune,
	istanbul,
	matchOn,
	playedByBots,
	run,
	seattle,
	stacked,
	withRules,
} from './games.ts';
import {loopbackLobby} from './lobby.ts';
import {givenAway, reviewOf} from './reviews.ts';
import {choose, KEYS, openApp, openGame, openReplay, openReview, pasted, type TestScreen} from './screen.tsx';

/** Keys to press, an entry to click on once it is shown, or one to reach with the arrows and choose. */
export type Move = string | {readonly tap: string} | {readonly choose: string};

/** What only that screen shows, how to open the app, and the moves from there. */
export type Route = readonly [sign: RegExp, open: () => Promise<TestScreen>, ...moves: Move[]];

const {down, left, right, enter, escape, end} = KEYS;
const SAVE = 'test/fixtures/releases/7968c2a/home/saves/istanbul-in-debt.jsonl';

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

const FERRIES =
	'name,type,price,rent,amount\nGo,go\nElm,street,60,2\nPier,ferry,200,25\nDues,tax,75,,150\nOak,street,80,4';
const TO_A_FILE = [{choose: 'More boards'}, {choose: 'Open a file'}];

async function ferries() {
	const screen = await openApp();
	for (const {choose: label} of TO_A_FILE) await choose(screen, label);
	await screen.press(pasted(fileWith('ferries.csv', FERRIES)), enter);
	return screen;
}

function damagedSave() {
	fileWith('saves/old.jsonl', 'not a save', homeFile());
	return openApp();
}

const START: Record<string, Route> = {
	'the start screen': [/Choose a board, or play/, start],
	'all the boards': [/Choose a board\s/, start, {tap: 'More boards'}],
	'the path of a file': [/Which file\?/, start, {tap: 'More boards'}, {tap: 'Open a file'}],
	'the saves': [/r replay {2}d delete/, start, {tap: 'Saved games'}],
	'deleting a save': [/Delete this game\?/, start, {tap: 'Saved games'}, 'd'],
	'a save that cannot be read': [/❯ Back/, damagedSave, {choose: 'Saved games'}, enter],
	'the ladder': [/Whom will you play\?/, start, {choose: 'The ladder'}],
	'the game of the day': [/❯ Game of the day/, () => openApp(), down, down],
	'an unknown kind of space': [/What is "ferry"\?/, ferries],
	'a tax with two figures': [/Which is the tax\?/, ferries, down, enter],
	'keeping a board': [/Keep this board\?/, ferries, down, enter, enter],
	'a board that is kept': [/It is kept/, ferries, down, enter, enter, enter],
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

async function unwritableEditor() {
	const screen = await openEditor();
	fs.writeFileSync(homeFile('boards'), '');
	return screen;
}

const SPOILING = [down, down, down, 'railroad', enter];

const EDITOR: Record<string, Route> = {
	"a space's form": [/←→ space {2}↑↓ field/, editor],
	'a field being typed': [/↑↓ field {2}Esc cancel/, editor, 'Mill'],
	'the title and rules': [/Title and rules/, editor, ctrl('r')],
	'the kinds of space': [/Kind {2}[^]*Miss a turn/, editor, down, down, enter],
	'the other rules': [/More rules {2}/, editor, ctrl('r'), KEYS.end, KEYS.enter],
	"the editor's commands for spaces": [/Move space/, editor, escape, {choose: 'Spaces…'}],
	"the editor's commands": [/❯ (Play it now|Test with bots|Title, rules|Add a space)/, editor, escape],
	"the editor's commands beside a grid": [/Play it now +p/, () => openEditor('istanbul'), escape],
	'moving a space': [/carry it/, editor, ctrl('g')],
	'the problems': [/❯ ! /, editor, ...SPOILING, ctrl('e')],
	'naming the file': [/Save as {2}/, editor, ctrl('s')],
	'replacing a file': [/Replace that file\?/, editor, ctrl('s'), ctrl('u'), 'office', enter],
	'another board to edit': [/Start from/, editor, ctrl('o')],
	'a file to edit': [/Type a path, or drop a file here: a list/, editor, ctrl('o'), end, enter],
	'throwing a draft away': [/Throw the draft away\?/, editor, ...SPOILING, ctrl('o'), end, enter],
	'a deck': [/↑↓ card {2}←→ deck/, editor, ctrl('k')],
	'a card': [/↑↓ field {2}←→ card/, editor, ctrl('k'), enter],
	'a card being typed': [/Bingo[^]*Esc cancel/, editor, ctrl('k'), 'Bingo'],
	"a deck's commands": [/Back to the board/, editor, ctrl('k'), escape],
	'the paper to print on': [/Which paper\?/, editor, ctrl('f')],
	'leaving the editor unsaved': [/Leave without saving\?/, unwritableEditor, 'Quay', enter, ctrl('q')],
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

const withLittle = (cash: number) => () => owner('roll', {cash: {1: cash}, dice: [1, 2]});
const selling = () => openGame(matchOn(istanbul, {owner: {1: 1, 3: 1}, cash: {1: 100}, dice: [2]}));
const sellingInDebt = async () => {
	const screen = await selling();
	await screen.press(enter);
	return screen;
};

const freeHouse = () => openGame(run(matchOn(stacked(fortune, /builder/), {owner: {1: 1, 4: 1}, dice: [3]}), 'roll'));
const timed = () => openGame(matchOn(withRules(classic, {minutes: 45})));

/** Bo is a bot, is to roll, and is paused. */
function watching() {
	const match = run(matchOn(classic, {owner: {39: 2}, dice: [4, 6]}), 'roll,pass');
	match.pace.set({isPaused: true});
	match.changeSeat(2, {bot: '1'});
	return openGame(match);
}

function rated() {
	const match = matchOn(classic);
	match.changeSeat(2, {bot: '1'});
	match.setContest({id: 'a', player: 1, rungs: ['1'], beganRated: true, aids: []});
	return openGame(match);
}

function unsaved() {
	const match = matchOn(classic);
	return openGame(match, {save: new SaveWriter(match, path.join(fileWith('not-a-folder', ''), 'game.jsonl'))});
}

let reviewed: Match | undefined;
async function review() {
	reviewed ??= run(givenAway(6), 'stop');
	await reviewOf(reviewed);
	return openReview(reviewed);
}

const GAME: Record<string, Route> = {
	'a turn': [/Roll the dice/, owner],
	'a turn in jail': [/Try for a double/, () => owner(undefined, {jail: {1: 1}, position: {1: 10}})],
	'a turn against the clock': [/4[45]:\d\d|4[45] min/, timed],
	'a paused clock': [/The clock has stopped/, timed, escape, {choose: 'Pause the clock'}],
	'a deed for sale': [/Pass, to auction/, withLittle(500)],
	'spending the last cash': [
		/Spend it all/,
		() => openGame(run(matchOn(seattle, {cash: {1: seattle.spaces[3].deed!.price}, dice: [1, 2]}), 'roll')),
		{choose: 'Buy'},
	],
	'raising a price': [/Raise it and buy/, withLittle(10), {choose: 'Buy'}],
	'a debt': [/Raise it for me/, inDebt],
	'one step towards a debt': [/Sell it|Mortgage it/, inDebt, 'm', enter],
	'resigning in a debt': [/Resign, Ann\?/, inDebt, {choose: 'Resign'}],
	'deeds to sell': [/Enter sell…/, sellingInDebt, enter],
	'a sale': [/Sell it/, sellingInDebt, enter, enter],
	'a free house': [/Its rent becomes/, freeHouse],
	'an auction': [/Drop out/, inAuction],
	'a limit for bids': [/Bid for \w+ up to/, inAuction, {choose: 'Bid for me'}],
	'the partners for a trade': [/Trade with whom\?/, owner, 't'],
	'watching a bot': [/Skip to my turn/, watching],
	'business while a bot waits': [/Bo waits to roll/, watching, 'd'],
	'giving up the rating': [/Give up the rating\?/, rated, 'h'],
	'leaving a game unsaved': [/Leave without saving\?/, unsaved, enter, 'q'],
	'stopping the game': [/Does everyone agree/, owner, 'e'],
	'the ways to end or leave': [/End the game[^]*Start screen/, owner, escape, {choose: 'End or leave'}],
	'who is leaving': [/Who is leaving\?/, owner, escape, {choose: 'End or leave'}, {choose: 'Leave the game'}],
	'the things to look up': [/Chart and recap/, owner, escape, {choose: 'Look up'}],
	'the deeds': [/Property deeds[^]*❯ +Medit/, owner, escape, {choose: 'Look up'}, {choose: 'Property deeds'}],
	'an account': [/Ann's account/, owner, escape, {choose: 'Look up'}, {choose: 'Accounts'}],
	"a player's properties": [/╭─ Ann's properties/, selling, {choose: 'My properties'}],
	'the log': [/╭─ Log/, () => openGame(late()), 'l'],
	help: [/Help \d of/, owner, '?'],
	'the seats': [/Who plays each seat\?/, owner, 'b'],
	"a triple's stops": [/Deeds for sale(?!…)/, () => speedy([2, 2, 2]), {choose: 'Deeds for sale'}],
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

export const AT_ONE_KEYBOARD = {...START, ...EDITOR, ...GAME};
