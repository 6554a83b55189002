import {useCallback, useState} from 'react';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import type {Message, Person, RoomView} from '../../../../table/room/room-view.ts';
import {describeAwaited} from '../../../../view/game/pages/agreeing.ts';
import {SEEDED_NOTICE} from '../../../../view/sentences/room.ts';
import {messageLines} from '../../../layout/room/chat.ts';
import {ACCENT} from '../../../layout/style/palette.ts';
import {clip, line, paragraph, type Line} from '../../../layout/style/spans.ts';
import type {Postscript} from '../../game/log.ts';

/** More than there is ever room for. */
const MOST_KEPT = 5;
/** A notice among this many of the last messages came with the opening of the game. */
const NEWEST = 2;

/** A message, and the round in which this screen first had it. */
type Heard = {readonly message: Message; readonly round: number};

/** The newest messages that fit whole. If not even the last does, its start is shown, which says who spoke. */
function latestLines(messages: readonly Message[], people: readonly Person[], width: number, rows: number): Line[] {
	const lines: Line[] = [];
	for (const message of messages.toReversed()) {
		const block = messageLines(message, people, width);
		if (lines.length === 0 && block.length > rows)
			return block.slice(0, rows).map((row, index) => (index === rows - 1 ? clip([...row, ...line('…')], width) : row));
		if (lines.length + block.length > rows) break;
		lines.unshift(...block);
	}

	return lines;
}

/** The latest chat, to stand under the log. It gives the rows back after a whole round, in which everyone has looked. It begins with the notes. */
export function useChatPostscript(view: RoomView, viewpoint: Viewpoint, notes: readonly string[] = []): Postscript {
	const {chat, people} = view;
	const {round} = viewpoint.state;
	const lastId = chat.at(-1)?.id ?? 0;
	const [known, setKnown] = useState<{readonly lastId: number; readonly heard: readonly Heard[]}>({
		lastId,
		heard: [
			...[...(view.isSeeded ? [SEEDED_NOTICE] : []), ...notes].map(text => ({id: 0, text})),
			...chat.slice(-NEWEST).filter(({notice}) => notice === 'passing'),
		].map(message => ({message, round})),
	});
	if (known.lastId < lastId) {
		const fresh = chat
			.filter(({id, notice}) => id > known.lastId && notice !== 'lasting')
			.map(message => ({message, round}));
		setKnown({lastId, heard: [...known.heard, ...fresh].slice(-MOST_KEPT)});
	}

	const claimant = view.you?.isHost ? people.find(({claims}) => claims !== undefined) : undefined;
	const awaited = claimant ? `${claimant.name} asks to come in. Tab answers.` : describeAwaited(view);
	return useCallback(
		({state}, {width, height}) => {
			const pinned = awaited === undefined ? [] : paragraph(awaited, width, ACCENT).slice(0, height);
			const recent = known.heard.filter(heard => state.round <= heard.round + 1).map(({message}) => message);
			return [...latestLines(recent, people, width, height - pinned.length), ...pinned];
		},
		[known, people, awaited],
	);
}
