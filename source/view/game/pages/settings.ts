import {playersLeft} from '../../../game/engine/index.ts';
import {landingOdds} from '../../../game/odds/landing.ts';
import {otherView, SWITCHES} from '../../../table/lobby/lobby.ts';
import {nextOccupant, occupantLabel} from '../../../table/lobby/seating.ts';
import {SPEEDS} from '../../../table/match/pace.ts';
import {isSameOccupant} from '../../../table/match/seat.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {nameOf} from '../../sentences/table.ts';
import {backChoice, withAid, type GameContext} from '../context.ts';

export function speedChoice({scene, viewpoint, send, say, rememberSpeed}: GameContext): LiveChoice[] {
	const speed = SPEEDS[(SPEEDS.indexOf(scene.speed) + 1) % SPEEDS.length];
	const run = (): void => {
		if (!send({kind: 'pace', settings: {speed}})) return;
		rememberSpeed(speed);
		say(`Speed: ${speed}.`);
	};

	return viewpoint.may('pace') ? [{id: 'speed', key: 's', label: `Speed: ${scene.speed}`, run}] : [];
}

function seatsPage(context: GameContext): LivePage {
	const {scene} = context;
	const choices = playersLeft(scene.state).map((player): LiveChoice => {
		const seat = scene.seats[player - 1];
		const adjust = (move: 1 | -1 | 'round'): void => {
			const next = nextOccupant(seat, move, scene.programs);
			if (!isSameOccupant(seat, next)) withAid(context, 'seats', ({send}) => send({kind: 'seat', player, ...next}));
		};

		const detail = `‹ ${occupantLabel(seat)} ›`;
		return {id: `${player}`, label: nameOf(scene, player), detail, adjust, run: () => adjust('round')};
	});
	return {
		question: {title: 'Who plays each seat?', facts: []},
		choices: [...choices, backChoice(context, 'Done')],
		tips: [['person or bot', 'left', 'right']],
	};
}

export function seatsChoice({viewpoint, show}: GameContext): LiveChoice[] {
	return viewpoint.may('seat') ? [{id: 'seats', key: 'b', label: 'People and bots', run: () => show(seatsPage)}] : [];
}

/** The ways of seeing the board, each of which has a key. */
export function viewChoices({
	scene,
	memory,
	usualView,
	preferences,
	prefer,
	say,
	isBrowser,
}: GameContext): LiveChoice[] {
	const {showsRent, odds} = memory;
	const toggleOdds = (): unknown => (memory.odds = odds ? undefined : landingOdds(scene.board));
	const toggleRents = (): void => {
		memory.showsRent = !showsRent;
		say(`Owned cells show ${showsRent ? 'their price' : 'what landing costs'}.${isBrowser ? '' : ' p switches back.'}`);
	};

	return [
		...(usualView
			? [
					{
						id: 'view',
						key: 'v',
						label: `Board: ${preferences.boardView ?? usualView}`,
						run: () => prefer(otherView(preferences, usualView)),
					},
				]
			: []),
		{id: 'rents', key: 'p', label: `Cells: ${showsRent ? 'rents' : 'prices'}`, run: toggleRents},
		{id: 'odds', key: 'o', label: `Landing odds: ${odds ? 'on' : 'off'}`, run: toggleOdds},
	];
}

function displayChoices({display}: GameContext): LiveChoice[] {
	if (!display) return [];
	const {colors, isAscii, setDisplay} = display;
	const [now, next] =
		colors === 256 ? (['on', 16] as const) : colors > 0 ? (['16', 0] as const) : (['off', 256] as const);
	return [
		{id: 'colors', label: `Colour: ${now}`, run: () => setDisplay({colors: next})},
		{id: 'ascii', label: `ASCII only: ${isAscii ? 'on' : 'off'}`, run: () => setDisplay({isAscii: !isAscii})},
	];
}

export function settingsPage(context: GameContext): LivePage {
	const {preferences, prefer, isBrowser} = context;
	const ids = (Object.keys(SWITCHES) as Array<keyof typeof SWITCHES>).filter(id => id !== 'mouse' || !isBrowser);
	const switches = ids.map((id): LiveChoice => {
		const {usual, label, values} = SWITCHES[id];
		const isOn = preferences[id] ?? usual;
		return {id, label: `${label}: ${values[Number(isOn)]}`, run: () => prefer({[id]: !isOn})};
	});
	return {
		question: {title: 'Settings', facts: []},
		choices: [
			...speedChoice(context),
			...seatsChoice(context),
			...viewChoices(context),
			...switches,
			...displayChoices(context),
			backChoice(context, 'Done'),
		],
		tips: [['change', 'enter']],
	};
}
