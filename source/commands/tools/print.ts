import process from 'node:process';
import {findMismatches} from '../../board/editions/mismatches.ts';
import {firstFew} from '../../board/problems.ts';
import type {Board} from '../../game/engine/index.ts';
import type {Paper} from '../../web/print/document.tsx';
import {boardFor} from '../boards.ts';
import type {Call} from '../flags/flags.ts';
import {readChoice} from '../flags/values.ts';
import {print, printNotes} from '../output.ts';

export async function htmlToPrint(board: Board, paper: Paper): Promise<string> {
	return (await import('../../web/print/document.tsx')).printedGame(board, paper);
}

export async function printGame({operand = '', flags}: Call): Promise<void> {
	const paper = readChoice('paper', flags.paper ?? 'a4', ['a4', 'letter']);
	const {board, notes} = await boardFor(operand, flags);
	const doubts = findMismatches(board).filter(({path}) => path[0] === 'decks');
	printNotes([...notes, ...firstFew(doubts, 'warning', ({message}) => message)]);
	print(await htmlToPrint(board, paper));
	if (process.stdout.isTTY) printNotes(['Add "> game.html" to the command, and open that file in a browser.']);
}
