import type {Question} from '../../../../view/pages/page.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import type {Controls, PageMaker} from '../page.ts';

type Confirmation = {
	readonly question: Question;
	/** One goes back from a step of a decision, and plays on in place of ending or leaving. */
	readonly no: 'Go back' | 'Play on';
	readonly yes: string;
	readonly space?: number;
	readonly run: (controls: Controls) => void;
};

/** The cursor starts on "no", so that going ahead takes two different keys and no held key or repeated click can do it. */
export function confirm({question, no, yes, space, run}: Confirmation): PageMaker {
	return controls => ({
		question,
		choices: [
			{id: 'no', label: no, space, run: controls.back},
			{id: 'yes', label: yes, space, isDeliberate: true, run: () => run(controls)},
		],
		hints: [CHOOSE, ['Enter', 'confirm'], BACK],
	});
}
