import {useState, type ReactNode} from 'react';
import {clamp, range} from '../../../base/numbers.ts';
import {count} from '../../../base/words.ts';
import type {Board} from '../../../game/engine/index.ts';
import {fewestPlayers} from '../../../table/lobby/seating.ts';
import {useKeys} from '../../device/context.ts';
import {preview} from '../../layout/miniature.ts';
import {BACK, CHOOSE} from '../parts/hints.ts';
import {Menu} from '../parts/menu.tsx';
import {FormLayout, useColumns} from './form-layout.tsx';

type Props = {
	readonly board: Board;
	readonly usual: number;
	readonly onChoose: (players: number) => void;
	readonly onBack: () => void;
};

export function CountForm({board, usual, onChoose, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [least, most] = [fewestPlayers(board), board.rules.maxPlayers];
	const [cursor, setCursor] = useState(String(clamp(usual, least, most)));
	const entries = range(least, most + 1).map(size => ({
		id: String(size),
		label: count(size, 'player'),
		run: () => onChoose(size),
	}));
	useKeys(({name}) => entries.some(({id}) => id === name) && setCursor(name));
	return (
		<FormLayout
			title="How many players?"
			aside={preview(board, aside)}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={form.height} />
		</FormLayout>
	);
}
