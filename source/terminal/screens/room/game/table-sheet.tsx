import {useState, type ReactNode} from 'react';
import {attempt, InputError} from '../../../../base/errors.ts';
import {playersOf} from '../../../../game/engine/index.ts';
import {describeOccupant} from '../../../../table/lobby/seating.ts';
import {isPerson} from '../../../../table/match/seat.ts';
import type {Viewpoint} from '../../../../table/match/viewpoint.ts';
import type {Person, RoomView, Steward} from '../../../../table/room/room-view.ts';
import {describeClaim, explainError, SEEDED_NOTICE} from '../../../../view/sentences/room.ts';
import {nameOf} from '../../../../view/sentences/table.ts';
import {tokenChip} from '../../../layout/marks.ts';
import {WARNING} from '../../../layout/style/palette.ts';
import {DIM, line, paragraph, type Line} from '../../../layout/style/spans.ts';
import type {MenuEntry} from '../../parts/menu.tsx';
import type {SheetProps} from '../room-props.ts';
import {describeStandInWait, nextStandInWait} from '../stand-in-wait.ts';
import {InvitationSheet} from './invitation-sheet.tsx';
import {SeatsSheet} from './seats-sheet.tsx';
import {Sheet} from './sheet.tsx';

const WIDEST = 53;

function describePresence(person: Person, {you}: RoomView): string {
	const watching = person.claims === undefined ? 'watching' : 'asks to come in';
	const where = person.seats.length === 0 ? watching : person.isPresent ? 'here' : 'away';
	return [
		person.id === you?.id && 'you',
		person.isHost && 'host',
		where,
		person.hasStandIn && 'a bot stands in',
		person.isMuted && 'muted',
	]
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

/** What the host can do about a guest: answer their claim, give them a seat that nobody is playing, or send them away. */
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
	const answer = (isLetIn: boolean, label: string): MenuEntry => ({
		id: label,
		label,
		isDeliberate: isLetIn,
		run: () => order(steward => steward.answerClaim(guest.id, isLetIn)),
	});
	return [
		...(guest.claims === undefined
			? []
			: [answer(true, `Let them in as ${guest.claims}`), answer(false, 'Turn them down')]),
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

function describeChoices({name, seats, claims}: Person, isHost: boolean): string {
	if (!isHost) return `Muting keeps ${name}'s offers, requests and chat from you.`;
	if (claims !== undefined) return describeClaim(claims);
	return `Removing ${name} gives the table a new code${seats.length > 0 ? ', and a bot takes their seat' : ''}.`;
}

/** Who is here, away or watching. Choosing someone leads to what can be done about them. */
export function TableSheet({game, ...props}: SheetProps & {readonly game: Viewpoint}): ReactNode {
	const {visit, view, host, within, onClose} = props;
	const [opened, setOpened] = useState<number | 'invitation' | 'wayBack' | 'seats'>();
	const [problem, setProblem] = useState<string>();
	const open = (next?: typeof opened): void => {
		setOpened(next);
		setProblem(undefined);
	};

	const back = (): void => open();
	if (opened === 'seats') return <SeatsSheet {...props} game={game} />;
	if (typeof opened === 'string') return <InvitationSheet {...props} isOwn={opened === 'wayBack'} onClose={back} />;

	const order = (work: (steward: Steward) => void): void => {
		const result = host && attempt(() => work(host.room.steward));
		if (result instanceof InputError) setProblem(explainError(result));
		else back();
	};

	const guest = view.people.find(({id}) => id === opened);
	if (guest) {
		const about = describeChoices(guest, host !== undefined);
		const orders = host ? guestEntries(guest, view, game, order) : [];
		const muting: MenuEntry = {
			id: 'mute',
			label: `${guest.isMuted ? 'Unmute' : 'Mute'} ${guest.name}`,
			run() {
				visit.mute(guest.id, guest.isMuted ? undefined : 'everything');
				back();
			},
		};
		return (
			<Sheet
				key={guest.id}
				title={`${guest.name}: ${describePresence(guest, view)}`}
				within={within}
				widest={WIDEST}
				text={width => (problem === undefined ? paragraph(about, width) : paragraph(problem, width, WARNING))}
				entries={[{id: 'back', label: 'Back', run: back}, ...orders.toSpliced(-1, 0, muting)]}
				onBack={back}
			/>
		);
	}

	const choosing = (person: Person | undefined) => (): void => {
		if (person && person.id !== view.you?.id) open(person.id);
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
	const isSeatless = view.you?.seats.length === 0 && view.emptySeats.length > 0;
	const doors: MenuEntry[] = [
		{id: 'invitation', label: 'The invitation…', run: () => open('invitation')},
		...(view.rejoin ? [{id: 'wayBack', label: 'Your own link…', run: () => open('wayBack')}] : []),
		...(isSeatless ? [{id: 'seats', label: 'Take a seat…', run: () => open('seats')}] : []),
	];
	const text = (width: number): Line[] => [
		...paragraph(host ? 'Choose a guest to seat, mute or remove them.' : 'Choose a person to mute them.', width, DIM),
		...(view.isSeeded ? paragraph(SEEDED_NOTICE, width, DIM) : []),
	];
	return (
		<Sheet
			title="Table"
			within={within}
			widest={WIDEST}
			text={text}
			entries={[...doors, ...players, ...watchers, wait]}
			onBack={onClose}
		/>
	);
}
