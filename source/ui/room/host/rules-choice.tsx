import {useState, type ReactNode} from 'react';
import type {Board} from '../../../engine/index.ts';
import {hasPresets} from '../../../lobby/presets.ts';
import {PresetForm} from '../../start/preset-form.tsx';
import {RulesForm} from '../../start/rules-form.tsx';
import type {ChoiceProps} from './board-choice.tsx';
import {likelySeats} from './quick-rules.ts';

/** The start screen's forms for rules, which here end in the waiting room. Guests see each change as it is made. */
export function RulesChoice({lobby, view, onChange, onDone}: ChoiceProps): ReactNode {
	const {board} = view;
	const [original] = useState(board);
	const [form, setForm] = useState<'preset' | 'house' | 'presetAgain'>(hasPresets(board) ? 'preset' : 'house');
	const finish = (chosen: Board): void => {
		onChange(chosen);
		onDone();
	};

	const shared = {lobby, board, seats: likelySeats(view), onStart: finish};
	if (form !== 'house')
		return (
			<PresetForm {...shared} isReturn={form === 'presetAgain'} onHouseRules={() => setForm('house')} onBack={onDone} />
		);
	const back = hasPresets(board) ? (): void => setForm('presetAgain') : onDone;
	return <RulesForm {...shared} isForRoom original={original} onChange={onChange} onBack={back} />;
}
