import {NAME_FIELD} from '../../../view/editor/space-fields.ts';
import {BACK, CHOOSE, type Hint} from '../parts/hints.ts';
import {fieldOf, type EditorState} from './editor-state.ts';

export function hintsFor(state: EditorState): Hint[] {
	const {mode, form} = state;
	const enter: Hint | undefined =
		form === 'space' && fieldOf(state).id === NAME_FIELD ? ['Enter', 'next deed'] : undefined;
	switch (mode.kind) {
		case 'moving':
			return [
				['←→', 'carry it'],
				['Enter', 'put it here'],
				['Esc', 'cancel'],
			];
		case 'typing':
			return [enter ?? ['Enter', 'confirm'], ['↑↓', 'field'], ['Esc', 'cancel']];
		case 'commands':
			return [CHOOSE, ['Enter', 'confirm'], BACK];
		case 'asking':
			return [...('entries' in mode ? [CHOOSE] : []), ['Enter', 'confirm'], BACK];
		case 'browsing':
			return form === 'board'
				? [['↑↓', 'field'], ['Type', 'a value'], ['Enter', 'change'], BACK]
				: [
						['←→', 'space'],
						['↑↓', 'field'],
						['^P', 'play'],
						['^T', 'test'],
						['^U', 'undo'],
						enter ?? ['Enter', 'change'],
						['Esc', 'menu'],
					];
	}
}
