import {useState, type ReactNode} from 'react';
import {playersOf} from '../../../engine/index.ts';
import {tokenChip} from '../../../layout/marks.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {DIM, line, paragraph, type Line} from '../../../layout/style/spans.ts';
import {describeOccupant} from '../../../lobby/seating.ts';
import {isPerson} from '../../../match/seat.ts';
import type {Viewpoint} from '../../../match/viewpoint.ts';
import type {Person, RoomView, Steward} from '../../../room/room-view.ts';
import {nameOf} from '../../../text/game/table.ts';
import {attempt, InputError} from '../../../text/input-error.ts';
import {SEEDED_NOTICE} from '../../../text/room.ts';
import type {MenuEntry} from '../../parts/menu.tsx';
import {wayBackOf, type SheetProps} from '../room-props.ts';
import {describeStandInWait, nextStandInWait} from '../stand-in-wait.ts';
import {InvitationSheet} from './invitation-sheet.tsx';
import {Sheet} from './sheet.tsx';

const WIDEST = 53;

function describePresence(person: Person, {you}: RoomView): string {
	const where = person.seats.length === 0 ? 'watching' : person.isPresent ? 'here' : 'away';
	return [person.id === you?.id && 'you', person.isHost && 'host', where, person.hasStandIn && 'a bot stands in']
		.filter(Boolean)
		.join(', ');
}

function holderOf({people}: RoomView, player: number): Person | undefined {
	return people.find(({seats}) => seats.includes(player));
}

function describeSeat(view: RoomView, game: Viewpoint, player: number): string {
	const [seat, holder] = [game.seats[player - 1], holderOf(view, player)];
	if (!isPerson(seat)) return describeOccupant(seat);
	return holder ? describePresence(holder, view) : 'free';
}

/** What the host can do about a guest: give a watcher a seat that nobody is playing, or send anyone away. */
function guestEntries(
	guest: Person,
	view: RoomView,
	game: Viewpoint,
	order: (work: (steward: Steward) => void) => void,
): MenuEntry[] {
	const isFree = (player: number): boolean =>
		(game.state.out[player] === 0 || game.state.prompt.kind === 'over') &&
		!(isPerson(game.seats[player - 1]) && holderOf(view, player)?.isPresent);
	const seats = guest.seats.length === 0 ? playersOf(game.state).filter(isFree) : [];
	return [
		...seats.map(player => ({
			id: `${player}`,
			label: `Give ${nameOf(game, player)}'s seat`,
			detail: describeSeat(view, game, player),
			isDeliberate: true,
			run: () => order(steward => steward.giveSeat(guest.id, player)),
		})),
		{
			id: 'remove',
			label: `Remove ${guest.name}`,
			isDeliberate: true,
			run: () => order(steward => steward.removeGuest(guest.id)),
		},
	];
}

/** Who is here, away or watching. For the host, choosing a guest leads to what can be done about them. */
export function TableSheet({game, ...props}: SheetProps & {readonly game: Viewpoint}): ReactNode {
	const {view, host, within, onClose} = props;
	const [opened, setOpened] = useState<number | 'invitation'>();
	const [problem, setProblem] = useState<string>();
	const open = (next?: typeof opened): void => {
		setOpened(next);
		setProblem(undefined);
	};

	const back = (): void => open();
	if (opened === 'invitation') return <InvitationSheet {...props} onClose={back} />;

	const order = (work: (steward: Steward) => void): void => {
		const result = host && attempt(() => work(host.room.steward));
		if (result instanceof InputError) setProblem(result.message);
		else back();
	};

	const guest = view.people.find(({id}) => id === opened);
	if (guest) {
		const removal = `Removing ${guest.name} ends their own code${guest.seats.length > 0 ? ', and a bot takes their seat' : ''}.`;
		return (
			<Sheet
				key={guest.id}
				title={`${guest.name}: ${describePresence(guest, view)}`}
				within={within}
				widest={WIDEST}
				text={width => (problem === undefined ? paragraph(removal, width) : paragraph(problem, width, WARNING))}
				entries={[{id: 'back', label: 'Back', run: back}, ...guestEntries(guest, view, game, order)]}
				onBack={back}
			/>
		);
	}

	const choosing = (person: Person | undefined) => (): void => {
		if (host && person && !person.isHost) open(person.id);
	};

	const players = playersOf(game.state).map((player): MenuEntry => ({
		id: `seat ${player}`,
		label: [tokenChip(game, player, ' '), ...line(` ${nameOf(game, player)}`)],
		detail: describeSeat(view, game, player),
		run: choosing(holderOf(view, player)),
	}));
	const watchers = view.people
		.filter(({seats}) => seats.length === 0)
		.map(person => ({
			id: `watcher ${person.id}`,
			label: `    ${person.name}`,
			detail: describePresence(person, view),
			run: choosing(person),
		}));
	const {waitSeconds} = view.options;
	const wait: MenuEntry = {
		id: 'wait',
		label: 'A bot stands in',
		detail: `${waitSeconds === 0 ? '' : 'after '}${describeStandInWait(waitSeconds)}`,
		run: () => order(steward => steward.setOptions({waitSeconds: nextStandInWait(waitSeconds, 1)})),
	};
	const invitation = wayBackOf(props) === undefined ? 'The invitation…' : 'The invitation, and your way back…';
	const text = (width: number): Line[] => [
		...paragraph(
			host ? 'Choose a guest to seat or remove them.' : 'Latecomers watch, until the host seats them.',
			width,
			DIM,
		),
		...(view.isSeeded ? paragraph(SEEDED_NOTICE, width, DIM) : []),
	];
	return (
		<Sheet
			title="Table"
			within={within}
			widest={WIDEST}
			text={text}
			entries={[{id: 'invitation', label: invitation, run: () => open('invitation')}, ...players, ...watchers, wait]}
			onBack={onClose}
		/>
	);
}
