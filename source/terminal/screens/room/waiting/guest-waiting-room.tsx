import {useState, type ReactNode} from 'react';
import type {RoomView} from '../../../../table/room/room-view.ts';
import {SEEDED_NOTICE} from '../../../../view/sentences/room.ts';
import {useTerminal} from '../../../device/context.ts';
import type {Size} from '../../../layout/geometry.ts';
import {roster, rosterLines} from '../../../layout/room/roster.ts';
import {ACCENT} from '../../../layout/style/palette.ts';
import {BLANK, DIM, paragraph, stack, type Line} from '../../../layout/style/spans.ts';
import {Rows} from '../../parts/lines.tsx';
import type {RoomProps} from '../room-props.ts';
import {LeaveForm} from './leave-form.tsx';
import {rulesInBrief} from './rules-in-brief.ts';
import {WaitingLayout} from './waiting-layout.tsx';

/** However much there is to say of the rules, this many people are listed. */
const LEAST_PEOPLE = 4;

function describeWait({people, seats, hasBegun}: RoomView): string {
	if (hasBegun) return 'Finish your message to go to it.';
	if (people.some(({isHost}) => isHost) || !seats.includes(undefined)) return 'The host will start the game.';
	return 'Waiting for the seats to fill.';
}

/** Where rows are short, the gaps go first, and then the end of the list of people. */
function bodyLines(view: RoomView, {width, height}: Size): Line[] {
	const words = [
		...(view.isSeeded ? paragraph(SEEDED_NOTICE, width, ACCENT) : []),
		...paragraph(`${view.board.name}: ${rulesInBrief(view)}`, width, DIM),
	];
	const people = rosterLines(roster(view), width, Math.max(LEAST_PEOPLE, height - words.length));
	const forms = [
		[...stack([paragraph(describeWait(view), width), people, words]), BLANK],
		[...stack([people, words]), BLANK],
	];
	return forms.find(form => form.length <= height) ?? [...people, ...words].slice(0, height);
}

type Props = Omit<RoomProps, 'host'> & {readonly onTyping: (isTyping: boolean) => void};

/** Who is here and what will be played. A guest has nothing to choose. */
export function GuestWaitingRoom({visit, view, route, onTyping}: Props): ReactNode {
	const {quit} = useTerminal();
	const [isLeaving, setIsLeaving] = useState(false);
	if (isLeaving) {
		const freed = view.you?.seats.length ? 'Your seat will be free for someone else. ' : '';
		return (
			<LeaveForm
				label="Leave the room"
				consequence={`${freed}The invitation lets you join again.`}
				onLeave={quit}
				onBack={() => setIsLeaving(false)}
			/>
		);
	}

	return (
		<WaitingLayout
			visit={visit}
			view={view}
			route={route}
			title={view.hasBegun ? 'The game is on' : 'Waiting room'}
			onTyping={onTyping}
			body={room => {
				const lines = bodyLines(view, room);
				return {node: <Rows lines={lines} width={room.width} />, rows: lines.length};
			}}
			hints={[['q', 'leave']]}
			onKey={name => setIsLeaving(name === 'q' || name === 'escape')}
		/>
	);
}
