import {useLayoutEffect, useState, type ReactNode} from 'react';
import {list} from '../../../base/words.ts';
import {isPerson} from '../../../table/match/seat.ts';
import {useTerminal} from '../../device/context.ts';
import {useSharedStore} from '../../device/shared-store.ts';
import {HostedGame} from './game/hosted-game.tsx';
import {HostWaitingRoom} from './host/host-waiting-room.tsx';
import {keepQuickInStep} from './host/quick-rules.ts';
import type {HostProps} from './room-props.ts';
import {JoinForm} from './waiting/join-form.tsx';
import {LeaveForm} from './waiting/leave-form.tsx';

/** The host's own screen: joining and waiting, and then the game. The room lasts no longer than it does. */
export function HostScreens(host: HostProps): ReactNode {
	const {lobby, room, onClosed} = host;
	const {visit} = room;
	const {holdKeys} = useTerminal();
	const view = useSharedStore(visit.subscribe, visit.view);
	const [usual] = useState(() => lobby.settings().seats?.find(seat => isPerson(seat) && seat.name !== ''));
	const [isClosing, setIsClosing] = useState(false);
	useLayoutEffect(() => keepQuickInStep(lobby, room), [lobby, room]);
	// However the app ends, an open port would keep the process alive.
	useLayoutEffect(() => () => void room.close(), [room]);

	const guests = view.people.filter(({isHost, isPresent}) => isPresent && !isHost).map(({name}) => name);
	const close = (): void => holdKeys(room.close().then(onClosed));
	const askToClose = guests.length > 0 ? (): void => setIsClosing(true) : close;
	if (isClosing) {
		const consequence = `${guests.length > 0 ? `${list(guests)} will be sent away. ` : ''}The invitation will stop working.`;
		return (
			<LeaveForm label="Close the room" consequence={consequence} onLeave={close} onBack={() => setIsClosing(false)} />
		);
	}

	if (!view.you)
		return (
			<JoinForm visit={visit} view={view} usual={usual} leaveHint={['Esc', 'close the room']} onLeave={askToClose} />
		);
	if (view.viewpoint) return <HostedGame visit={visit} view={view} host={host} viewpoint={view.viewpoint} />;
	return <HostWaitingRoom lobby={lobby} room={room} view={view} onClose={askToClose} />;
}
