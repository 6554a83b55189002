import {InputError} from '../base/errors.ts';
import {asciiDigits} from '../base/numbers.ts';
import type {Board, Rules} from '../game/engine/index.ts';
import {withRoomForSix, type BoardEntry, type Lobby, type OpenedBoard} from '../table/lobby/lobby.ts';
import {defaultName, fewestPlayers, playerCountProblem, readSeat} from '../table/lobby/seating.ts';
import {withCharacters} from '../table/lobby/start-seats.ts';
import type {Seat} from '../table/match/seat.ts';
import {Refused} from '../table/room/refusals.ts';
import {nameWithRung} from '../view/sentences/ladder.ts';
import {explainError} from '../view/sentences/room.ts';
import {describeLimit, HOARDING_NOTE, rewardsHoarding} from '../view/sentences/rules.ts';
import {minutesIn} from '../view/start/house-rules.ts';
import {titledBoards} from '../view/start/ready-game.ts';
import type {Channel} from './session.ts';

/** The input ended, or the player quit, before the question was answered. */
export class InputEnded extends Error {}

/** Asks until the answer can be understood. An empty answer stands for the default. */
async function ask<Value>(
	{read, write}: Channel,
	question: string,
	usual: string,
	understand: (answer: string) => Value | Promise<Value>,
): Promise<Value> {
	for (;;) {
		write(`${question} The default is ${usual}.`);
		const answer = (await read())?.trim();
		if (answer === undefined || answer.toLowerCase() === 'quit') throw new InputEnded();
		try {
			return await understand(answer === '' ? usual : answer);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			write(explainError(error));
		}
	}
}

/** By its number or its title. A built-in name comes before a title that looks like it. */
function entryCalled(entries: readonly BoardEntry[], answer: string): BoardEntry | undefined {
	if (/^\d+$/.test(answer)) return entries[Number(answer) - 1];
	const name = answer.toLowerCase();
	return entries.some(({id}) => id === name) ? undefined : entries.find(({label}) => label.toLowerCase() === name);
}

/** The answer "play" asks for the next game on the ladder, and for no more questions. */
export async function askBoard(channel: Channel, lobby: Lobby): Promise<Board | 'play'> {
	const entries = titledBoards(lobby, lobby.boards());
	for (const [index, {label, opened}] of entries.entries())
		channel.write(`${index + 1}, ${label}. ${opened?.board.description ?? ''}`.trim());
	channel.write(`Or type play for a Quick game of Classic against ${nameWithRung(lobby.record.standing().next)}.`);
	const opened = await ask<OpenedBoard | 'play'>(
		channel,
		'Which board? Give a number, a name or the path of a file.',
		entries[0].id,
		answer => (answer.toLowerCase() === 'play' ? 'play' : lobby.openBoard(entryCalled(entries, answer)?.id ?? answer)),
	);
	if (opened === 'play') return opened;
	for (const note of opened.notes ?? []) channel.write(note);
	return withRoomForSix(opened);
}

export async function askSeats(channel: Channel, board: Board): Promise<Seat[]> {
	const [least, most] = [fewestPlayers(board), board.rules.maxPlayers];
	const readCount = (answer: string): number => {
		if (!/^\d+$/.test(answer)) throw new InputError(`Give a number from ${least} to ${most}.`);
		const problem = playerCountProblem(board, Number(answer));
		if (problem) throw new Refused(problem);
		return Number(answer);
	};

	const size =
		least === most
			? most
			: await ask(channel, `How many players, from ${least} to ${most}?`, `${least}`, answer =>
					readCount(asciiDigits(answer)),
				);
	const seats: Seat[] = [];
	while (seats.length < size) {
		const taken = seats.map(seat => seat.name);
		const question = `Who is player ${seats.length + 1}? Give a name, or a bot from bot:1, the weakest, to bot:8.`;
		const seat = await ask(channel, question, defaultName(board, taken), answer => readSeat(answer, taken));
		seats.push(seat);
	}

	return withCharacters(seats);
}

/** Reads "30", "45 min" or "30 rounds or 45 minutes". A limit that is not named is 0. */
function readLimits(answer: string): Record<'rounds' | 'minutes', string> {
	const limits = {rounds: '0', minutes: '0'};
	for (const part of /^(no|none)$/i.test(answer) ? [] : answer.split(/ or /i)) {
		const minutes = minutesIn(part);
		if (minutes === undefined) limits.rounds = part.replace(/ rounds?$/i, '');
		else limits.minutes = minutes;
	}

	return limits;
}

export async function askRules(channel: Channel, lobby: Lobby, board: Board): Promise<Board> {
	const change = (rules: Board, key: keyof Rules, value: string): Promise<Board> => lobby.changeRule(rules, key, value);
	const limited = await ask(
		channel,
		'Stop after how many rounds? Give a number, a time such as 45 minutes, or none.',
		board.rules.minutes > 0 ? describeLimit(board.rules) : `${board.rules.rounds || 'none'}`,
		async answer => {
			const {rounds, minutes} = readLimits(answer);
			return change(await change(board, 'rounds', rounds), 'minutes', minutes);
		},
	);
	if (limited.rules.building === 'sets') {
		return ask(
			channel,
			'Any house rules? Give them with spaces between, as in jackpot=on auctions=off.',
			'none',
			async answer => {
				let ruled = limited;
				for (const [key, value] of (/^(no|none)$/i.test(answer) ? [] : answer.split(/\s+/)).map(word =>
					word.split('='),
				))
					ruled = await lobby.changeRule(ruled, key, value);
				return ruled;
			},
		);
	}

	if (!rewardsHoarding(limited.rules)) return limited;
	return ask(channel, `${HOARDING_NOTE} Let net worth decide instead, yes or no?`, 'no', answer => {
		if (!/^(y|yes|n|no)$/i.test(answer)) throw new InputError('Answer yes or no.');
		return /^y/i.test(answer) ? change(limited, 'winner', 'netWorth') : limited;
	});
}
