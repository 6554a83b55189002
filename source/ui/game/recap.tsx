import {recapLines} from '../../layout/recap.ts';
import {pastSteps} from '../../match/record.ts';
import {announceWinners} from '../../text/events.ts';
import {count} from '../../text/words.ts';
import {Dialog} from '../parts/dialog.tsx';
import {BACK} from '../parts/hints.ts';
import type {Controls, Page} from './page.ts';

export function recapPage({scene, layout, back}: Controls): Page {
	const {prompt, round} = scene.state;
	const whole = {...layout.whole, height: layout.whole.height - 1};
	const outcome =
		prompt.kind === 'over' ? `${announceWinners(scene, prompt)} in round ${round}` : `${count(round, 'round')} so far`;
	const content = (width: number): ReturnType<typeof recapLines> =>
		recapLines(scene, pastSteps(scene), {width, height: Math.min(whole.height - 2, 36)});
	return {
		overlay: (
			<Dialog
				key={whole.height}
				title={`${scene.board.name}: ${outcome}`}
				within={whole}
				widest={124}
				content={content}
			/>
		),
		overlaySize: 'large',
		keys: {enter: back, c: back},
		hints: [BACK],
	};
}
