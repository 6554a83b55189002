import {briefMoney, exactMoney, signedMoney} from '../../base/money.ts';
import {groupDigits, ordinal} from '../../base/words.ts';
import {netWorth, playersOf, propertiesOf, speedFace} from '../../game/engine/index.ts';
import {tokenOf} from '../../table/match/tokens.ts';
import {offersTo} from '../../view/game/pages/open-offers.ts';
import {spaceInPlay, type Scene} from '../../view/game/playback.ts';
import type {GameView} from '../../view/game/presenter.ts';
import {writeChance} from '../../view/sentences/bots/chances.ts';
import {announceWinners, explainEnding} from '../../view/sentences/events.ts';
import {decidingMeasure, describeGoal} from '../../view/sentences/rules.ts';
import {bySet, cardText} from '../../view/sentences/spaces.ts';
import {explainFall} from '../../view/sentences/speed-die.ts';
import {
	describeTurn,
	finalPlaces,
	isPressing,
	leadersOf,
	noteOn,
	writeTimeLeft,
} from '../../view/sentences/standing.ts';
import {nameOf} from '../../view/sentences/table.ts';
import {pictureOfCells} from './board.ts';
import type {GamePicture, Numbered, PlayerPicture, Told} from './picture.ts';

/** A phone's row has room for this many characters of cash, among at most four players. */
const CASH_WIDTH = 28;

function playersIn({scene, chances}: GameView, changes: readonly number[]): Numbered<PlayerPicture> {
	const {board, state} = scene;
	const ahead = leadersOf(scene);
	const pictureOf = (player: number): PlayerPicture => {
		const [isOut, change] = [state.out[player] > 0, changes[player] ?? 0];
		const showsWorth = !isOut && decidingMeasure(board.rules) === 'netWorth';
		return {
			name: nameOf(scene, player),
			token: tokenOf(scene, player),
			cash: isOut ? 'out' : exactMoney(board, state.cash[player], CASH_WIDTH / Math.min(4, scene.seats.length)),
			space: state.position[player],
			change: change === 0 || isOut ? undefined : signedMoney(board, change),
			worth: showsWorth ? briefMoney(board, netWorth(scene, player)) : undefined,
			chance: chances && !isOut ? writeChance(chances[player]) : undefined,
			note: noteOn(scene, player, true),
			isLeading: ahead.includes(player) || undefined,
			isJailed: state.jail[player] > 0 || undefined,
			isOut: isOut || undefined,
			deeds: bySet(board, propertiesOf(state, player)),
		};
	};

	return Object.fromEntries(playersOf(state).map(player => [player, pictureOf(player)]));
}

/** As many as a laptop has room for. The whole log is a page of its own. */
const STEPS_TOLD = 8;
/** No step has as many sentences, so a sentence's number follows from its step's. */
const PER_STEP = 1000;

function logIn({log}: Scene): Numbered<Told> {
	const numbered = log
		.slice(0, STEPS_TOLD)
		.flatMap(sentences =>
			sentences.map(({step = 0, player, text}, at) => [step * PER_STEP + at, {player, text}] as const),
		);
	return Object.fromEntries(numbered);
}

function rollIn({roll}: Scene): GamePicture['roll'] {
	if (!roll) return undefined;
	const {player, dice, speed, isTumbling} = roll;
	const caption = isTumbling ? undefined : explainFall(roll);
	return {player, dice, speed: speed === undefined ? undefined : speedFace(speed), caption, isTumbling};
}

function endingIn(scene: Scene): Partial<GamePicture> {
	const {prompt} = scene.state;
	if (prompt.kind !== 'over') return {asked: prompt.player};
	const places = finalPlaces(scene, prompt.measure);
	return {
		turn: `${announceWinners(scene, prompt)}!`,
		goal: explainEnding(scene, prompt),
		time: undefined,
		standings: places.map(({player, rank, figure}) => ({player, place: ordinal(rank + 1), figure})),
	};
}

/** It takes from the scene only what anyone at a real table could see. */
export function pictureOfGame(view: GameView, cashChanges: readonly number[] = []): GamePicture {
	const {scene, odds} = view;
	const {board, state, clock, card, show} = scene;
	const {rounds} = board.rules;
	const isDeedWanted = state.prompt.kind === 'auction' || (state.prompt.kind === 'buy' && !scene.isMoving);
	const hottest = Math.max(...(odds ?? []));
	return {
		players: playersIn(view, cashChanges),
		cells: pictureOfCells(scene, view.showsRent),
		you: scene.you,
		turn: describeTurn(scene),
		round: `Round ${groupDigits(state.round)}${rounds > 0 ? ` of ${groupDigits(rounds)}` : ''}`,
		goal: describeGoal(board.rules),
		time: clock && {text: writeTimeLeft(clock)[0], isPressing: isPressing(clock)},
		focus: spaceInPlay(state),
		roll: rollIn(scene),
		card: card && !isDeedWanted ? {deck: board.decks[card.deck].name, text: cardText(board, card.card)} : undefined,
		show: show && {
			player: show.moment.player,
			word: show.moment.word,
			title: show.moment.title,
			detail: show.moment.detail,
			quote: show.quote,
		},
		log: logIn(scene),
		notice: view.advice ?? (view.notice && {text: view.notice.text, isWarning: view.notice.isWarning}),
		heat: odds?.map(share => Math.round((100 * share) / hottest) / 100),
		offers: offersTo(scene).map(({from}) => from),
		...endingIn(scene),
	};
}
