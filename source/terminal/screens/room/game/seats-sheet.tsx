import {useState, type ReactNode} from 'react';
import {attempt, InputError} from '../../../../base/errors.ts';
import {money} from '../../../../base/money.ts';
import {count} from '../../../../base/words.ts';
import {propertiesOf} from '../../../../game/engine/index.ts';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import {explainError} from '../../../../view/sentences/room.ts';
import {tokenChip} from '../../../layout/marks.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {line, paragraph} from '../../../layout/style/spans.ts';
import type {MenuEntry} from '../../parts/menu.tsx';
import type {SheetProps} from '../room-props.ts';
import {Sheet} from './sheet.tsx';

const WIDEST = 53;

/** For someone who watches while seats are empty. The cursor starts on watching, so that no stray Enter takes one. */
export function SeatsSheet({visit, view, game, within, onClose}: SheetProps & {readonly game: Viewpoint}): ReactNode {
	const [problem, setProblem] = useState<string>();
	const seats = view.emptySeats.map(({number, name, isFree}): MenuEntry => ({
		id: `${number}`,
		label: [tokenChip(game, number, ' '), ...line(` ${name}`)],
		detail:
			isFree || view.you?.isHost
				? `${money(game.board, game.state.cash[number])}, ${count(propertiesOf(game.state, number).length, 'deed')}`
				: 'ask the host',
		isDeliberate: true,
		run() {
			const result = attempt(() => visit.askForSeat(number));
			if (result instanceof InputError) setProblem(explainError(result));
			else onClose();
		},
	}));
	const advice =
		seats.length > 0 ? 'Nobody is playing these seats. Choose your own, or watch.' : 'Every seat is taken now.';
	return (
		<Sheet
			title="Which seat is yours?"
			within={within}
			widest={WIDEST}
			text={width => (problem === undefined ? paragraph(advice, width) : paragraph(problem, width, WARNING))}
			entries={[{id: 'watch', label: 'Just watch', run: onClose}, ...seats]}
			onBack={onClose}
		/>
	);
}
