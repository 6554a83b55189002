import {memo, useCallback, useState, type ComponentProps, type ReactNode} from 'react';
import {Icon} from '../parts/icons.tsx';
import {classes, colorOf} from '../parts/styling.ts';
import type {GamePicture} from '../pictures/picture.ts';
import {othersLines, useAlerts, useWakeLock} from './alerts.ts';
import {BoardView} from './board.tsx';
import {SettlingButton} from './buttons.tsx';
import {Chat, CHAT_FIELD} from './chat.tsx';
import {Dock} from './dock.tsx';
import {keepMuted, wasMuted} from './kept.ts';
import {useFocusFollowing, useKeys} from './keys.ts';
import {PanelView} from './panels/panel.tsx';
import {Players} from './players.tsx';
import {entriesOf, useTable} from './table.ts';

/** Where the chat stands beside the board. The styles have the same figures. */
const ROOMY = matchMedia('(min-width: 1000px) and (min-height: 600px)');

/** Answers a finger as it lifts. The browser then makes no mouse events of the tap, which take as long as a frame. */
function onTap(answer: () => void): ComponentProps<'button'> {
	return {
		onPointerUp: ({pointerType}) => pointerType === 'touch' && answer(),
		onTouchEnd: event => event.cancelable && event.preventDefault(),
		onClick: answer,
	};
}

const KEY_HINTS = (
	<p className="keys">
		<kbd>Enter</kbd> answer <kbd>↑ ↓</kbd> choose <kbd>← →</kbd> read the board <kbd>Esc</kbd> back or menu <kbd>w</kbd>{' '}
		deeds <kbd>/</kbd> chat <kbd>?</kbd> help
	</p>
);

type TabsProps = {readonly isChatOpen: boolean; readonly unread: number; readonly onChat: (isOpen: boolean) => void};

function Tabs({isChatOpen, unread, onChat}: TabsProps): ReactNode {
	const {picture, send} = useTable();
	const {tabs, call} = picture;
	const buttons = tabs.map(({id, label}) => (
		<button
			key={id}
			type="button"
			className={classes(id === 'board' && call && (isChatOpen || picture.isCallUnseen) && 'calling')}
			aria-current={(id === picture.tab && !isChatOpen) || undefined}
			{...onTap(() => [onChat(false), send({kind: 'tab', tab: id})])}
		>
			<Icon name={id} />
			{label}
		</button>
	));
	const chat = (
		<button
			key="chat"
			type="button"
			className="to-chat"
			aria-current={isChatOpen || undefined}
			{...onTap(() => onChat(!isChatOpen))}
		>
			<Icon name="chat" />
			Chat
			{unread > 0 && (
				<span className="badge">
					{unread}
					<span className="unseen"> unread</span>
				</span>
			)}
		</button>
	);
	return <nav className="tabs">{buttons.toSpliced(-1, 0, chat)}</nav>;
}

/** The newest line of chat or of the table's news, for a few seconds, where the chat is out of sight. */
function Toast({after}: {readonly after: number}): ReactNode {
	const [id, line] = entriesOf(useTable().picture.chat ?? {}).at(-1) ?? [];
	return (
		<div role="status" className="toasts">
			{line && id !== undefined && id > after && !line.isOwn && (
				<p key={id} className={classes('toast', colorOf(line.player))}>
					{line.name && <b>{line.name} </b>}
					<bdi>{line.text}</bdi>
				</p>
			)}
		</div>
	);
}

const SpokenLog = memo(function SpokenLog({log}: Pick<GamePicture, 'log'>): ReactNode {
	return (
		<div className="unseen" role="log" aria-label="What has happened">
			{entriesOf(log).map(([key, {text}]) => (
				<p key={key}>{text}</p>
			))}
		</div>
	);
});

export function GameScreen({game}: {readonly game: GamePicture}): ReactNode {
	const table = useTable();
	const {board, picture, send} = table;
	const {dialog, call, chat = {}} = picture;
	const [isChatOpen, setIsChatOpen] = useState(false);
	const [isMuted, setIsMuted] = useState(wasMuted);
	const newest = entriesOf(chat).at(-1)?.[0] ?? 0;
	const [lastRead, setLastRead] = useState(newest);
	if ((isChatOpen || (ROOMY.matches && !document.hidden)) && lastRead !== newest) setLastRead(newest);
	const unread = othersLines(picture).filter(id => id > lastRead).length;
	useAlerts(picture, unread, isMuted);
	useWakeLock();

	// A deed that was tapped stays until the guest has something to decide, or a token moves.
	const moment = `${game.focus} ${call}`;
	const [look, setLook] = useState<{readonly space: number; readonly moment?: string}>();
	if (look && look.moment !== moment) setLook(look.moment === undefined ? {...look, moment} : undefined);
	const pick = useCallback((space: number) => setLook(now => (now?.space === space ? undefined : {space})), []);
	const focus = look?.space ?? game.focus;
	const count = board.spaces.length;
	useKeys(table, {
		walk: by => setLook({space: (focus + by + count) % count}),
		openChat: () => [setIsChatOpen(true), requestAnimationFrame(() => document.getElementById(CHAT_FIELD)?.focus())],
		escape() {
			setLook(undefined);
			setIsChatOpen(false);
			return look !== undefined || isChatOpen;
		},
	});
	useFocusFollowing(`${dialog.screen} ${dialog.step} ${dialog.page} ${dialog.buttons.length}`);

	const panel = dialog.panel?.kind === 'amount' ? undefined : dialog.panel;
	const sound = dialog.isMenu && (
		<SettlingButton onPress={() => [keepMuted(!isMuted), setIsMuted(!isMuted)]}>
			Sound: {isMuted ? 'off' : 'on'}
		</SettlingButton>
	);
	const hasNoAnswers = call !== undefined && dialog.buttons.length === 0;
	return (
		<main
			className={classes('game', panel && 'with-panel', isChatOpen && 'chatting')}
			onPointerDown={hasNoAnswers ? () => send({kind: 'touch'}) : undefined}
		>
			<h1 className="unseen">Monopoly: {board.name}</h1>
			<Players players={game.players} asked={game.asked} you={game.you} />
			<div className="stage">
				<BoardView game={game} picked={look?.space} onPick={pick} />
				{panel && <PanelView key={`${dialog.screen} ${dialog.page}`} panel={panel} />}
				<Toast after={lastRead} />
			</div>
			<Dock extra={sound} />
			<Chat />
			<div className="call" role="status">
				{call && ((isChatOpen && !ROOMY.matches) || picture.isCallUnseen) && (
					<SettlingButton className="main" onPress={() => [setIsChatOpen(false), send({kind: 'tab', tab: 'board'})]}>
						{call}
					</SettlingButton>
				)}
			</div>
			<Tabs isChatOpen={isChatOpen} unread={unread} onChat={setIsChatOpen} />
			{KEY_HINTS}
			<SpokenLog log={game.log} />
		</main>
	);
}
