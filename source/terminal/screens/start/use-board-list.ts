import {useEffect, useState} from 'react';
import {clean} from '../../../base/clean.ts';
import {count} from '../../../base/words.ts';
import {questionOf, type BoardQuestion} from '../../../board/questions.ts';
import type {BoardEntry, Lobby, OpenedBoard} from '../../../table/lobby/lobby.ts';
import {titledBoards} from '../../../view/start/ready-game.ts';
import {useKeys} from '../../device/context.ts';
import type {Size} from '../../layout/geometry.ts';
import {preview} from '../../layout/miniature.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {DIM, paragraph, type Line} from '../../layout/style/spans.ts';
import type {Hint} from '../parts/hints.ts';
import type {MenuEntry} from '../parts/menu.tsx';
import {useWait} from '../parts/use-wait.ts';
import {MORE_IN_CHECK, problemLines} from './form-layout.tsx';

/** The first boards each have a digit for a key. */
const NUMBERED_BOARDS = 9;

/** The notes leave most of the room to the board. */
export function boardPreview({board, notes = []}: OpenedBoard, room: Size): Line[] {
	const rows = Math.floor(room.height / 3);
	const paragraphs = notes.map(note => paragraph(note, room.width, ACCENT));
	if (paragraphs.flat().length <= rows) return preview(board, room, paragraphs.flat());
	const whole = paragraphs.filter((_, index) => index === 0 || paragraphs.slice(0, index + 1).flat().length < rows);
	return preview(board, room, [...whole.flat().slice(0, rows - 1), MORE_IN_CHECK]);
}

/** The last board may have been a file from anywhere. */
function boardsWith(known: readonly BoardEntry[], last: string | undefined): readonly BoardEntry[] {
	if (last === undefined || known.some(({id}) => id === last)) return known;
	return [...known, {id: last, label: clean(last.split(/[/\\]/).at(-1) ?? ''), isFile: true}];
}

/** With more than `rows` files, one row goes to the way to the rest. The last board is always among those kept. */
function filesBeyond(boards: readonly BoardEntry[], last: string | undefined, rows: number): BoardEntry[] {
	const files = boards.filter(({isFile}) => isFile);
	if (files.length <= rows) return [];
	const others = files.filter(({id}) => id !== last);
	return others.slice(rows - 1 - (files.length - others.length));
}

type Options = {
	readonly lobby: Lobby;
	readonly usual: string | undefined;
	/** The rows that the player's own boards may take. */
	readonly rowsForFiles?: number;
	/** That of the menu which the boards are part of. */
	readonly cursor: string;
	readonly onMove: (id: string) => void;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onAsk: (question: BoardQuestion) => void;
};

type BoardList = {
	readonly entries: readonly MenuEntry[];
	/** The boards that had no room. */
	readonly leftOut: readonly BoardEntry[];
	readonly hint: Hint;
	readonly labelOf: (id: string) => string;
	/** The board under the cursor, or what is wrong with it. */
	readonly preview: (room: Size) => Line[];
};

/** The built-in boards and the player's own, as entries of a menu and as digit keys. */
export function useBoardList({
	lobby,
	usual,
	rowsForFiles = Infinity,
	cursor,
	onMove,
	onChoose,
	onAsk,
}: Options): BoardList {
	const wait = useWait();
	const [{boards, leftOut}] = useState(() => {
		const all = boardsWith(lobby.boards(), usual);
		const beyond = new Set(filesBeyond(all, usual, rowsForFiles));
		return {
			boards: titledBoards(
				lobby,
				all.filter(board => !beyond.has(board)),
			),
			leftOut: [...beyond],
		};
	});
	/** What came of opening each board so far: an offer, or why there is none. */
	const [results, setResults] = useState(
		() => new Map<string, OpenedBoard | string | undefined>(boards.map(({id, opened}) => [id, opened])),
	);

	const open = (id: string, then?: (opened: OpenedBoard) => void): void => {
		const keep = (result: OpenedBoard | string): void => setResults(known => new Map(known).set(id, result));
		wait(lobby.openBoard(id), then ?? keep, error => {
			const question = questionOf(error);
			if (question && then) onAsk(question);
			else keep(question ? `Press Enter to say what this file leaves open.\n${error.message}` : error.message);
		});
	};

	const shown = results.get(cursor);
	const isUnread = results.has(cursor) && shown === undefined;
	// oxlint-disable-next-line react/exhaustive-deps -- A file is read once, when the cursor first reaches it.
	useEffect(() => (isUnread ? open(cursor) : undefined), [cursor, isUnread]);

	const entries = boards.map(({id, label, opened}, index) => ({
		id,
		label: [{text: index < NUMBERED_BOARDS ? `${index + 1} ` : '  ', ...DIM}, {text: label}],
		detail: opened && count(opened.board.spaces.length, 'space'),
		// A file is read again, since its author may have mended it meanwhile.
		run: () => (opened ? onChoose(opened, id) : open(id, fresh => onChoose(fresh, id))),
	}));
	useKeys(({name}) => {
		const entry = /^[1-9]$/.test(name) ? entries.at(Number(name) - 1) : undefined;
		if (!entry) return;
		// The cursor goes there too, so that any problem shows beside it.
		onMove(entry.id);
		entry.run();
	});

	return {
		entries,
		leftOut,
		hint: [`1-${Math.min(NUMBERED_BOARDS, boards.length)}`, 'a board'],
		labelOf: wanted => boards.find(({id}) => id === wanted)?.label ?? lobby.titleOf(wanted),
		preview: room => (typeof shown === 'object' ? boardPreview(shown, room) : problemLines(shown, room.width)),
	};
}
