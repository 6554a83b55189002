import {Text} from 'ink';
import type {ReactNode} from 'react';
import {useKeys} from '../../terminal/context.ts';
import type {RoomProps} from './room-props.ts';

export function WaitingRoom({visit, view, host}: RoomProps): ReactNode {
	useKeys(({name}) => {
		if (name === 'enter' && view.you) host?.room.steward.start();
		else if (name === 'enter') visit.join(`Guest ${view.people.length + 1}`);
	});
	return <Text>{view.you ? `Waiting room: ${view.invitation.code}` : 'Your name'}</Text>;
}
