import {range, sumBy} from '../../base/numbers.ts';
import {BANK, DIE_FACES, spaceAfter, type State} from '../../game/engine/index.ts';
import type {GameRecord} from '../../table/match/record.ts';
import {exclaim} from '../sentences/bots/voices.ts';
import {momentsIn, type Moment} from '../sentences/moments.ts';
import {nameOf} from '../sentences/table.ts';

export type Roll = {
	readonly player: number;
	readonly dice: readonly number[];
	readonly speed?: number;
	/** Its faces are not yet those that it falls on. */
	readonly isTumbling?: boolean;
};

/** A large moment on show. It sparkles by changing its beat, and a bot may have something to say about it. */
export type Show = {readonly moment: Moment; readonly beat: number; readonly quote?: string};

/** A moment part of the way through a step. */
export type Frame = {
	readonly state: State;
	readonly roll: Roll | undefined;
	/** How many of the step's events the log may tell so far. */
	readonly told: number;
	readonly milliseconds: number;
	readonly show?: Show;
};

const TUMBLES = 3;
const BEATS = 4;
const MILLISECONDS = {
	tumble: 45,
	settle: 130,
	explain: 400,
	stride: 40,
	arrive: 220,
	read: 1100,
	linger: 250,
	beat: 230,
};
/** A longer move is shown in bigger strides. */
const MOST_STRIDES = 12;

/** Whoever it went well for speaks, if they are a bot with a voice, and otherwise whoever it went badly for. */
function quoteFor(game: GameRecord, {player, victim}: Moment, step: number): string | undefined {
	const speakers = [
		...(player === victim ? [] : [[player, 'cheer'] as const]),
		...(victim ? [[victim, 'groan'] as const] : []),
	];
	return speakers.flatMap(([speaker, mood]) => {
		const words = exclaim(game, speaker, mood, step);
		return words === undefined ? [] : [`${nameOf(game, speaker)}: “${words}”`];
	})[0];
}

/** The dice tumbling, the token walking, and a show for each large moment. A step with none of these has no frames. */
export function framesFor(game: GameRecord, step: number, isSmooth = false): Frame[] {
	const {board, steps} = game;
	const {events, state: after} = steps[step];
	const moments = momentsIn(game, step).filter(({word}) => word !== undefined);
	const frames: Frame[] = [];
	let {state} = steps[step - 1];
	let roll: Roll | undefined;
	const show = (told: number, milliseconds: number, shown = roll): void => {
		frames.push({state, roll: shown, told, milliseconds});
	};

	// For a smooth screen, the frames of one motion become its last, which takes as long as all of them.
	const joinLast = (count: number): void => {
		if (!isSmooth) return;
		const motion = frames.splice(-count);
		frames.push({...motion[count - 1], milliseconds: sumBy(motion, ({milliseconds}) => milliseconds)});
	};

	for (const [index, event] of events.entries()) {
		if (event.kind === 'rolled') {
			roll = event;
			for (const tumble of range(1, TUMBLES + 1)) {
				const turned = (face: number, die: number): number => ((face + tumble * (die + 1) + die) % DIE_FACES) + 1;
				const speed = event.speed && turned(event.speed, event.dice.length);
				show(index, MILLISECONDS.tumble, {...roll, dice: event.dice.map(turned), speed, isTumbling: true});
			}

			joinLast(TUMBLES);
			show(index, event.speed === undefined ? MILLISECONDS.settle : MILLISECONDS.explain);
		} else if (event.kind === 'moved') {
			const strides = Math.min(Math.abs(event.steps), MOST_STRIDES);
			for (const stride of range(1, strides + 1)) {
				const space = spaceAfter(event.from, Math.round((event.steps * stride) / strides), board.spaces.length);
				state = {...state, position: state.position.with(event.player, space)};
				if (stride < strides) show(events[index - 1]?.kind === 'rolled' ? index - 1 : index, MILLISECONDS.stride);
				else show(index + 1, MILLISECONDS.arrive);
			}

			if (strides > 0) joinLast(strides);
		} else if (event.kind === 'speedMove' && frames.length > 0) {
			// The first stop is seen to be settled before Mr. Monopoly moves on from it.
			show(index, MILLISECONDS.explain);
		} else if (event.kind === 'drew') {
			show(index + 1, MILLISECONDS.read);
		} else if (event.kind === 'jailed' || event.kind === 'freed') {
			const position = event.kind === 'jailed' ? state.position.with(event.player, event.to) : state.position;
			state = {...state, position, jail: state.jail.with(event.player, Number(event.kind === 'jailed'))};
		} else if (event.kind === 'paid') {
			const change = (player: number): number =>
				player === event.to ? event.amount : player === event.from ? -event.amount : 0;
			state = {...state, cash: state.cash.map((cash, player) => (player === BANK ? cash : cash + change(player)))};
		} else if (event.kind === 'turn' && frames.length > 0) {
			// The mover gets a moment to see what came of the roll before the next player is called.
			if (!frames[frames.length - 1].show) show(index, MILLISECONDS.linger);
		}

		for (const moment of moments.filter(({told}) => told === index + 1)) {
			// The board behind a show is as the step leaves it, but it is not yet the next player's turn.
			const shown = {...after, prompt: state.prompt, mover: state.mover, round: state.round};
			// The time running out is nobody's luck.
			const quote = moment.word === 'LAST' ? undefined : quoteFor(game, moment, step);
			for (const beat of range(0, BEATS))
				frames.push({
					state: shown,
					roll,
					told: index + 1,
					milliseconds: MILLISECONDS.beat,
					show: {moment, beat, quote},
				});
			joinLast(BEATS);
		}
	}

	return frames;
}
