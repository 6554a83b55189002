import {pastSteps} from '../../../../table/match/record.ts';
import {headlineOf} from '../../../../view/sentences/recap.ts';
import {recapLines} from '../../../layout/recap.ts';
import {Dialog} from '../../parts/dialog.tsx';
import {BACK} from '../../parts/hints.ts';
import type {Controls, Page} from '../page.ts';

export function recapPage({scene, layout, back, leave}: Controls): Page {
	const isOver = scene.state.prompt.kind === 'over';
	const whole = {...layout.whole, height: layout.whole.height - 1};
	const content = (width: number): ReturnType<typeof recapLines> =>
		recapLines(scene, pastSteps(scene), {width, height: Math.min(whole.height - 2, 36)});
	return {
		overlay: <Dialog key={whole.height} title={headlineOf(scene)} within={whole} widest={124} content={content} />,
		overlaySize: 'large',
		keys: {enter: back, c: back, ...(isOver && {r: () => leave('review')})},
		hints: isOver ? [['r', 'review'], BACK] : [BACK],
	};
}
