import {useState, type ReactNode} from 'react';
import type {Step} from '../../../table/match/timeline.ts';
import {useKeys} from '../../device/context.ts';
import {bottomOf} from '../../layout/geometry.ts';
import {ACCENT} from '../../layout/style/palette.ts';
import {paragraph} from '../../layout/style/spans.ts';
import {DIALOG_MARGINS, dialogLines} from '../parts/dialog.tsx';
import {Block} from '../parts/lines.tsx';
import type {Controls, Page} from './page.ts';
import {askAdvice} from './pages/advice.ts';

/**
 * Answers `h` on a page that has no use of its own for it, and leaves that page open.
 * A dialog may hide the log, so over one the answer has a frame of its own, until the next key.
 */
export function AdviceKey({controls, page}: {readonly controls: Controls; readonly page: Page}): ReactNode {
	const {scene, layout, say} = controls;
	const [note, setNote] = useState<{readonly text: string; readonly step: Step}>();
	useKeys(({name}) => {
		setNote(undefined);
		if (name !== 'h' || page.isMoving) return;
		if (page.overlay) askAdvice(controls, text => setNote({text, step: scene.step}));
		else if (!page.keys?.h) askAdvice(controls, say);
	});

	if (note?.step !== scene.step) return null;
	const {main} = layout;
	const lines = dialogLines('', paragraph(note.text, main.width - DIALOG_MARGINS, ACCENT), main.width);
	return <Block at={bottomOf(main, lines.length)} lines={lines} />;
}
