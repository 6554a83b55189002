import {useState, type ReactNode} from 'react';
import {NO_INITIAL, type NamePanel} from '../../view/pages/room-panels.ts';
import {classes, colorOf} from '../parts/styling.ts';
import {SettlingButton} from './buttons.tsx';
import {Chat} from './chat.tsx';
import {Dock} from './dock.tsx';
import {Token} from './marks.tsx';
import {PanelView} from './panels/panel.tsx';
import type {PageNotice} from './stay.ts';
import {useTable} from './table.ts';

// The screens before a game, and those without one.

function Logo(): ReactNode {
	return <h1 className="logo">Monopoly</h1>;
}

/** The field holds the name itself, since a new connection knows nothing of it. */
function JoinForm({panel: {seat}}: {readonly panel: NamePanel}): ReactNode {
	const {picture, take} = useTable();
	const {question, buttons} = picture.dialog;
	const [name, setName] = useState('');
	const type = (value: string): void => {
		setName(value);
		take({kind: 'set', id: 'name', value});
	};

	const join = (): void => {
		type(name);
		take({kind: 'choose', id: 'join'});
	};

	return (
		<form className="join" onSubmit={event => [event.preventDefault(), join()]}>
			<label htmlFor="name">{question?.title}</label>
			<input
				id="name"
				autoFocus
				autoComplete="nickname"
				enterKeyHint="go"
				maxLength={100}
				value={name}
				onChange={({target}) => type(target.value)}
			/>
			<div aria-live="polite">
				<p className={question?.warning ? 'warning' : 'quiet'}>{question?.warning ?? question?.notes?.join(' ')}</p>
			</div>
			<div className="chips">
				{buttons.flatMap(({id, label, player}) =>
					player ? (
						<SettlingButton key={id} onPress={() => type(label)}>
							I am {label}
						</SettlingButton>
					) : (
						[]
					),
				)}
			</div>
			{seat && (
				<div className={classes('tokens', colorOf(seat.player))} role="group" aria-labelledby="token">
					<b id="token">Your token</b>
					{seat.tokens.map((token, at) => (
						<button
							key={at}
							type="button"
							className="button"
							aria-pressed={token === seat.token}
							onClick={() => take({kind: 'choose', id: token})}
						>
							{token === NO_INITIAL ? <small>Initial</small> : token}
						</button>
					))}
				</div>
			)}
			<button className="button main">{buttons.find(({id}) => id === 'join')?.label}</button>
		</form>
	);
}

function People(): ReactNode {
	const {board, picture} = useTable();
	return (
		<section className="people">
			<h2>{board.name}</h2>
			<ul className="rows">
				{picture.people?.map(({label, detail, player, token}, at) => (
					<li key={at}>
						<Token player={token ? player : 0} token={token ?? ''} />
						<span className="grow">{label}</span>
						<span className="quiet">{detail}</span>
					</li>
				))}
			</ul>
			{picture.aside && <p className="quiet">{picture.aside}</p>}
		</section>
	);
}

export function RoomScreen(): ReactNode {
	const {dialog, chat} = useTable().picture;
	const {panel} = dialog;
	return (
		<main className="room">
			<Logo />
			{panel?.kind === 'name' ? (
				<>
					<JoinForm panel={panel} />
					<People />
				</>
			) : (
				<>
					{panel ? <PanelView panel={panel} /> : <People />}
					<Dock />
				</>
			)}
			{chat && <Chat />}
		</main>
	);
}

export function NoticeScreen({notice: {words, detail, code, choices = []}}: {readonly notice: PageNotice}): ReactNode {
	const [typed, setTyped] = useState(code ?? '');
	return (
		<main className="room alone">
			<Logo />
			<form className="join" onSubmit={event => [event.preventDefault(), choices.at(0)?.choose(typed)]}>
				<div role="status">
					<h2>{words}</h2>
					{detail && <p className="quiet">{detail}</p>}
				</div>
				{code !== undefined && (
					<>
						<label htmlFor="code">The code, or the whole link</label>
						<input
							id="code"
							autoCapitalize="none"
							autoComplete="off"
							spellCheck={false}
							value={typed}
							onChange={({target}) => setTyped(target.value)}
						/>
					</>
				)}
				{choices.map(({label, choose}, at) => (
					<SettlingButton
						key={label}
						autoFocus={at === 0 && code === undefined}
						className={classes(at === 0 && 'main')}
						onPress={() => choose(typed)}
					>
						{label}
					</SettlingButton>
				))}
			</form>
		</main>
	);
}
