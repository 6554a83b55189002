import {allowedAids, type RoomOptions} from '../../../../table/match/hosting.ts';
import {describeStandInWait, nextStandInWait} from '../stand-in-wait.ts';
import {backEntry, type Desk, type HostEntry, type HostPage} from './host-page.ts';

export function summarizeOptions(options: RoomOptions): string {
	return allowedAids(options).join(', ') || 'no undo or advice';
}

/** What the host allows, whatever the board's rules say. */
export function optionsPage(desk: Desk): HostPage {
	const {options} = desk.view;
	const toggle = (key: 'undo' | 'advice', label: string, about: string): HostEntry => {
		const flip = (): void => desk.steward.setOptions({[key]: !options[key]});
		return {id: key, label, about, detail: `‹ ${options[key] ? 'on' : 'off'} ›`, run: flip, step: flip};
	};

	const stepWait = (direction: 1 | -1): void =>
		desk.steward.setOptions({waitSeconds: nextStandInWait(options.waitSeconds, direction)});
	return {
		title: 'Table options',
		entries: [
			toggle('undo', 'Undo', 'An undo shows the dice to come, so each one needs everyone to agree.'),
			toggle('advice', 'Advice', 'Lets every player see advice and the chances of winning.'),
			{
				id: 'wait',
				label: 'A bot stands in after',
				detail: `‹ ${describeStandInWait(options.waitSeconds)} ›`,
				about: 'It plays for someone who is away or idle, until they press a key.',
				run: () => stepWait(1),
				step: stepWait,
			},
			backEntry(desk),
		],
	};
}
