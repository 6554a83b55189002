import {useLayoutEffect, useState, type ReactNode} from 'react';
import type {Board} from '../../../game/engine/index.ts';
import type {Lobby} from '../../../table/lobby/lobby.ts';
import type {RoomView} from '../../../table/room/room-view.ts';
import {likelySeats} from '../../../view/room/quick-rules.ts';
import type {Forms} from '../../../view/start/forms.ts';
import {roomBoardForms, roomRulesForms, type HostedSetup} from '../../../view/start/start.ts';
import {FormScreen} from '../start/start-screen.tsx';

type Props = {
	readonly lobby: Lobby;
	readonly view: RoomView;
	readonly onChange: (board: Board) => void;
	readonly onDone: () => void;
};

/** The forms outlive a render, and the room changes under them as guests come and go. */
function useRoomForms(props: Props, create: (lobby: Lobby, room: HostedSetup) => Forms): Forms {
	const [{forms, follow}] = useState(() => {
		let latest = props;
		const made = create(props.lobby, {
			game: () => ({board: latest.view.board, seats: likelySeats(latest.view)}),
			change: board => latest.onChange(board),
			close: () => latest.onDone(),
		});
		const update = (next: Props): void => {
			const hasChanged = next.view !== latest.view;
			latest = next;
			if (hasChanged) void made.refresh();
		};

		return {forms: made, follow: update};
	});
	useLayoutEffect(() => follow(props));
	return forms;
}

export function BoardChoice(props: Props): ReactNode {
	return <FormScreen forms={useRoomForms(props, roomBoardForms)} />;
}

export function RulesChoice(props: Props): ReactNode {
	return <FormScreen forms={useRoomForms(props, roomRulesForms)} />;
}
