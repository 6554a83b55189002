import {useState, type ReactNode} from 'react';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby} from '../../../table/lobby/lobby.ts';
import {BY_THE_BOOK, changedRules, hasPresets, QUICK, withPreset, type Preset} from '../../../table/lobby/presets.ts';
import type {Seat} from '../../../table/match/seat.ts';
import {briefLength} from '../../../view/sentences/lengths.ts';
import {BLANK, DIM, paragraph} from '../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Rows} from '../parts/lines.tsx';
import {Menu} from '../parts/menu.tsx';
import {FormLayout, useColumns} from './form-layout.tsx';
import {gameSummary} from './game-summary.ts';
import {useUsualLength} from './use-usual-length.ts';

const HOUSE_RULES = {id: 'house', label: 'House rules…', about: 'Set each rule yourself, starting from these.'};

type Props = {
	readonly lobby: Lobby;
	/** With the house rules chosen so far. */
	readonly board: Board;
	readonly seats: readonly Seat[];
	/** Whether to open on the house rules, and so on the rules as they stand. */
	readonly opensOnHouseRules: boolean;
	readonly onStart: (board: Board) => void;
	readonly onHouseRules: () => void;
	readonly onBack: () => void;
};

/** For a board of Classic's kind: three ways to play, each with its usual length. */
export function PresetForm({lobby, board, seats, opensOnHouseRules, onStart, onHouseRules, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const players = seats.length;
	// A preset starts from the board's own rules, not from the last game's. A sheet has only those that it borrowed.
	const written = lobby.asWritten(board);
	const under = (preset: Preset): Board => {
		const {rules} = lobby.underFlags(withPreset(hasPresets(written) ? written : board, preset, players));
		// The seats are taken already.
		return {...board, rules: {...rules, minPlayers: board.rules.minPlayers, maxPlayers: board.rules.maxPlayers}};
	};

	const [quick, book] = [under(QUICK), under(BY_THE_BOOK)];
	const choices = [
		{...QUICK, board: quick, length: useUsualLength(lobby, quick, players), run: () => onStart(quick)},
		{...BY_THE_BOOK, board: book, length: useUsualLength(lobby, book, players), run: () => onStart(book)},
		{...HOUSE_RULES, board, length: useUsualLength(lobby, board, players), run: onHouseRules},
	];
	const isByTheBook = Object.keys(changedRules(book.rules, board.rules)).length === 0;
	const [cursor, setCursor] = useState<string>(
		opensOnHouseRules ? HOUSE_RULES.id : isByTheBook ? BY_THE_BOOK.id : QUICK.id,
	);
	const chosen = choices.find(({id}) => id === cursor) ?? choices[0];
	return (
		<FormLayout
			title="How will you play?"
			aside={gameSummary(lobby, {board: chosen.board, seats}, chosen.length, aside)}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu
				entries={choices.map(({id, label, length, run}) => ({id, label, detail: length && briefLength(length), run}))}
				cursor={cursor}
				onMove={setCursor}
				width={form.width}
				rows={choices.length}
			/>
			<Rows lines={[BLANK, ...paragraph(chosen.about, form.width, DIM)]} width={form.width} />
		</FormLayout>
	);
}
