import {after, at, isInJail, isOver, type Until} from './games.ts';

const HOUSE_RULES =
	'--rule jackpot=on --rule doubleSalary=on --rule auctions=off --rule jailRent=off --rule shortage=off';

/** The flags of each saved game, where it stops, and any commands after that. */
export const SAVES: Readonly<Record<string, readonly [flags: string, until: Until, ...last: string[]]>> = {
	'seattle-finished': ['-b seattle -p Ann,Bo --seed 1 --rule cash=500', isOver],
	'seattle-undone': ['-b seattle -p Ann,Işıl,東京 --seed 2', after(12), 'undo', 'undo', 'undo', 'redo'],
	'istanbul-in-debt': ['-b istanbul -p Ann,Bo --seed 3 --rule cash=50000', at('debt')],
	'istanbul-stopped': ['-b istanbul -p Ann,bot:greedy --seed 4', after(8), 'stop'],
	'fortune-with-bot': ['-b fortune -p Ann,bot:hard --seed 5', after(14), 'undo'],
	'fortune-round-limit': ['-b fortune -p Ann,Bo --seed 6 --rounds 4', isOver],
	'classic-in-auction': ['-b classic -p Ann,Bo,Cy --seed 7 --dice 2,4', after(0), 'roll', 'pass', 'bid 15', 'bid 40'],
	'classic-in-trade': [
		'-b classic -p Ann,Bo --seed 8 --rule dealtDeeds=5',
		at('roll', 3),
		'trade 2 give $70',
		'counter get $90',
	],
	'classic-in-debt': ['-b classic -p Ann,Bo,Cy --seed 9 --dice 1,3 --rule cash=60 --rule dealtDeeds=6', at('debt')],
	'classic-in-jail': [`-b classic -p Ann,Bo --seed 10 --dice 5,5,5,5,5,5 ${HOUSE_RULES}`, isInJail],
	'classic-with-bots': [
		'-b classic -p Ann,bot:easy,bot,bot:hard --seed 11 --rule dealtDeeds=5',
		after(24),
		'mute',
		'seat 2 person',
	],
	'classic-finished': ['-b classic -p Ann,Bo --seed 12 --rule dealtDeeds=2', after(6), 'resign'],
	'own-board': ['-b island -p Ann,Bo --seed 13', after(40)],
};

/** Whole `--json` games, which are not saved. */
export const GAMES = [
	'--seed 21 --rule cash=800',
	'--board istanbul --players Ann,bot:normal --seed 22 --rounds 25',
	'--board fortune --players Ann,Bo --seed 23 --rounds 25',
	'--board classic --players Ann,Bo,Cy --seed 24 --rounds 20 --rule cash=250 --rule dealtDeeds=6',
	'--board classic --players Ann,bot:easy,bot:normal,bot:hard,bot:greedy --seed 25 --rounds 30',
	'--board island --players Ann,Bo,bot --seed 26 --rounds 25',
];

/** The commands that a whole game may not come to, and some that are refused. */
const WORDS = `roll; buy; end; roll; pass; bid $20; bid 1,000; pass; trade 1 give $50 get 3; decline; trade 1 give $5;
	counter give 3 get $10; accept; mortgage 3; lift 3; mute; unmute; undo; redo; end; ROLL; build 1; build; sell 1; bail;
	release; bid x; dance; ; seat 2 bot:easy; seat 2 person; stop; undo; resign`.split(/;\s*/);
/** A free house, a card to keep, and leaving jail with it. */
const GIFTS = ['roll', 'build 4', 'roll', 'roll', 'roll', 'roll', 'roll', 'release'];
const QUERIES = [
	'status',
	'account',
	'properties',
	'deed 1',
	'deeds',
	'board',
	'rules',
	'hint',
	'ask 1',
	'recap',
	'help',
	'?',
];
const TABLE = '-b classic -p Ann,Bo --seed 1 --dice 1,2,2,4,1,2';

const RULES = `minPlayers=3 maxPlayers=5 cash=900 salary=90 dice=3 building=arrival selling=true outAtZero=true ending=firstOut
	winner=cash rounds=9 undo=false doubles=off auctions=no mortgages=false trades=false resigning=false estate=bank jailFine=70
	jailRent=false shortage=false houses=20 hotels=5 jackpot=yes doubleSalary=on dealtDeeds=1`;
const EVERY_RULE = RULES.split(/\s+/).map(rule => `--rule ${rule}`);

/** The arguments of each other call, and its lines of input. */
export const CALLS: ReadonlyArray<readonly [args: string, ...input: string[]]> = [
	[`${TABLE} --json --speed fast --ascii`, ...WORDS],
	[`${TABLE} --plain --save new.jsonl`, ...QUERIES, ...WORDS, 'again', 'stop', 'new', '2', 'Cy', 'bot', 'quit'],
	[
		'--plain --seed 1 --save new.jsonl',
		'4',
		'3',
		'Ann',
		'',
		'bot:easy',
		'12',
		'jackpot=on auctions=off',
		'roll',
		'exit',
	],
	['--plain --seed 1 --save new.jsonl', 'seattle', '2', 'Ann', 'Bo', 'none', 'yes', 'roll', 'stop', 'no'],
	['--plain --seed 2 --save new.jsonl', 'boards/blocks.csv', '2', 'Ann', 'Bo', '', 'roll', 'buy'],
	['resume classic-in-auction.jsonl --plain --save copy.jsonl --speed instant --ascii', 'pass', 'pass', 'status'],
	['replay saves/seattle-finished.jsonl --plain --speed normal --ascii'],
	['-b gifts -p Ann,Bo --seed 1 --dice 1,6,1,6,1,6 --json', ...GIFTS],
	['--help'],
	['-h'],
	['--version'],
	['-v'],
	['boards --ascii'],
	['schema'],
	['show island --rule cash=5 --rounds 3 --ascii'],
	['check island --rule cash=5 --rounds 3'],
	['convert london --json'],
	['convert istanbul --rounds 7 --json'],
	[`convert classic --json ${EVERY_RULE.join(' ')}`],
	['analyze classic --json --jail long'],
	['analyze island --json --jail short --rule dice=1 --ascii'],
	['analyze seattle --json'],
	['analyze fortune --json'],
	['simulate --board classic --players bot:hard,bot,bot:easy --games 20 --seed 1 --rounds 60 --jobs 2 --json'],
	['simulate -b istanbul -p bot:greedy,bot:hard --games 40 --seed 2 --rule cash=60000 --jobs 1 --ascii --json'],
	// Wrong calls and bad files.
	['dance'],
	['--colour'],
	['--json --plain'],
	['--json --board nowhere'],
	['--json --players Ann'],
	['--json --rule luck=1'],
	['--json --rule cash=much'],
	['--json --save saves/own-board.jsonl'],
	['show'],
	['check bad.yaml'],
	['check settings.json'],
	['resume nothing.jsonl --json'],
	['resume boards/island.yaml --json'],
	['simulate --games 0'],
];
