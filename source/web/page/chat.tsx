import {useEffect, useRef, useState, type ReactNode} from 'react';
import {classes, colorOf} from '../parts/styling.ts';
import {entriesOf, useTable} from './table.ts';

export const CHAT_FIELD = 'chat-field';

/** It stays on the page while it is out of sight, so that a half-written line does. */
export function Chat(): ReactNode {
	const {picture, isUpToDate, connections, send} = useTable();
	const {chat = {}, chatProblem} = picture;
	const [draft, setDraft] = useState('');
	const [sent, setSent] = useState<{readonly text: string; readonly connections: number}>();
	const lines = entriesOf(chat);
	// A line is cleared only once the table has it.
	if (sent !== undefined && isUpToDate) {
		if (!chatProblem && sent.connections === connections && draft.startsWith(sent.text))
			setDraft(draft.slice(sent.text.length));
		setSent(undefined);
	}

	const [history, last] = [useRef<HTMLDivElement>(null), lines.at(-1)?.[0]];
	useEffect(() => {
		history.current?.scrollTo({top: 0});
	}, [history, last]);
	return (
		<section className="chat" aria-label="Chat">
			<div ref={history} className="history" tabIndex={0} role="group" aria-label="What has been said">
				<div>
					{lines.map(([id, {name, text, player, isOwn}]) => (
						<p key={id} className={classes(name ? 'said' : 'news', isOwn && 'own', colorOf(player))}>
							{name && <b>{name} </b>}
							<bdi>{text}</bdi>
						</p>
					))}
				</div>
			</div>
			{chatProblem && (
				<p className="warning" role="alert">
					{chatProblem}
				</p>
			)}
			<form
				onSubmit={event => {
					event.preventDefault();
					if (draft.trim() !== '' && sent === undefined && send({kind: 'say', text: draft}))
						setSent({text: draft, connections});
				}}
			>
				<label htmlFor={CHAT_FIELD} className="unseen">
					Say something
				</label>
				<input
					id={CHAT_FIELD}
					placeholder="Say something"
					autoComplete="off"
					enterKeyHint="send"
					maxLength={500}
					value={draft}
					onChange={({target}) => setDraft(target.value)}
				/>
				<button className="button">Send</button>
			</form>
		</section>
	);
}
