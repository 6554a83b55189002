import {useState, type ReactNode} from 'react';
import type {Board} from '../../../../game/engine/index.ts';
import {hasPresets, PRESETS} from '../../../../table/lobby/presets.ts';
import {identifyRules} from '../../../../view/start/game-summary.ts';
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
	// The room has its rules already, and a cursor on Quick would pass for a choice that was made.
	const {name} = identifyRules(lobby, board, shared.seats.length);
	const isPreset = PRESETS.some(({label}) => label === name);
	if (form !== 'house')
		return (
			<PresetForm
				{...shared}
				opensOnHouseRules={form === 'presetAgain' || !isPreset}
				onHouseRules={() => setForm('house')}
				onBack={onDone}
			/>
		);
	const back = hasPresets(board) ? (): void => setForm('presetAgain') : onDone;
	return <RulesForm {...shared} isForRoom original={original} onChange={onChange} onBack={back} />;
}
