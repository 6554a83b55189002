import {RUNGS, type Rung} from '../../../bots/bot.ts';
import {BANK, isBetweenRolls} from '../../../game/engine/index.ts';
import {rungName, STAND_IN} from '../../../table/lobby/ladder.ts';
import {describeOccupant} from '../../../table/lobby/seating.ts';
import {settled} from '../../../table/match/contest.ts';
import {receivedMortgages} from '../../../table/match/plans.ts';
import {arePeopleOut} from '../../../table/match/record.ts';
import {playersLackingPrograms} from '../../../table/match/seat.ts';
import type {Verdict} from '../../../table/save/ladder-record.ts';
import type {Question} from '../../pages/page.ts';
import type {LiveChoice, LivePage} from '../../pages/stack.ts';
import {describeRating, isSharedWin, nameWithRung} from '../../sentences/ladder.ts';
import {programFlag} from '../../sentences/table.ts';
import type {Exit, GameContext} from '../context.ts';
import {consent, isAwaited, proposalPage} from './agreeing.ts';
import {auctionPage} from './auction.ts';
import {commandKeys, gameMenuPage, leaveSafely, quitChoice, roomChoices} from './game-menu.ts';
import {busPage, triplePage} from './moves.ts';
import {openOfferChoices} from './open-offers.ts';
import {businessChoice, heldPage, holdChoice} from './out-of-turn.ts';
import {recapPage} from './reading.ts';
import {receivedMortgagesPage} from './received-mortgages.ts';
import {freeHousePage, offerPage, turnPage} from './turn.ts';
import {playingOutPage, waitingPage, watchingPage} from './waiting.ts';

export const END_CALL = 'The game is over';
export const YOUR_TURN = 'Your turn';
const STAND_IN_CALL = 'A bot plays for you';

/** Offers a built-in bot for a seat whose program was not given. */
function missingProgramPage(context: GameContext, player: number): LivePage {
	const {program = ''} = context.scene.seats[player - 1];
	const bots = RUNGS.map(bot => ({
		id: `seat ${bot}`,
		label: rungName(bot),
		detail: describeOccupant({bot}),
		run: () => context.send({kind: 'seat', player, bot}),
	}));
	return {
		question: {
			title: `The program ${program} is missing`,
			facts: [`Resume with ${programFlag(program)}, or seat a bot:`],
		},
		choices: [...bots, quitChoice(context)],
		usual: `seat ${STAND_IN}`,
		tips: [['quit', 'q']],
	};
}

/** A hosted table stays together for its next game. */
function nextGameChoices(context: GameContext, next: Rung | undefined): LiveChoice[] {
	const {scene, sitting, leave} = context;
	const leaving = (id: Exit, label: string, go = (): void => leave(id)): LiveChoice => ({
		id,
		label,
		run: () => leaveSafely(context, go),
	});
	if (!sitting)
		return [
			leaving('rematch', next ? `Play ${rungName(next)}` : 'Rematch'),
			leaving('newPlayers', 'New players or board'),
		];
	const {reopen, visit} = sitting;
	const rematch = leaving('rematch', 'Rematch', () => consent(context, sitting, 'rematch'));
	const detail = visit.view().proposal?.motion === 'rematch' ? 'asked' : undefined;
	return [
		...(reopen || scene.you !== undefined ? [{...rematch, detail}] : []),
		...(reopen ? [{...leaving('newPlayers', 'Waiting room', reopen), isDeliberate: true}] : []),
	];
}

function describeVerdict({scene, viewpoint: {contest}}: GameContext, verdict: Verdict): Question {
	const isReplayed = contest && settled({...contest, result: undefined}, scene).result?.isWin !== verdict.isWin;
	const shared = isSharedWin(contest, scene.state) ? ['A tie is not a win'] : [];
	const first = isReplayed ? ['The first ending counts'] : shared;
	if (contest?.daily) return {title: 'Game of the day', facts: [...first, 'Quit prints your line']};
	return {title: describeRating(verdict, '→'), facts: [...first, `Next: ${nameWithRung(verdict.after.next)}`]};
}

function endPage(context: GameContext): LivePage {
	const {scene, sitting, show, leave} = context;
	const {verdict, next} = context.standing();
	return {
		question: verdict && describeVerdict(context, verdict),
		call: sitting && END_CALL,
		choices: [
			{id: 'recap', label: 'Recap', run: () => show(recapPage(scene))},
			{id: 'review', label: 'Review the game', run: () => leave('review')},
			{id: 'replay', label: 'Watch the replay', run: () => leave('replay')},
			...nextGameChoices(context, next),
			...roomChoices(context).map(choice => ({...choice, key: undefined})),
			quitChoice(context),
		],
	};
}

function decisionPage(context: GameContext, cursor: string | undefined): LivePage {
	const {prompt} = context.scene.state;
	switch (prompt.kind) {
		case 'over':
			return endPage(context);
		case 'auction':
			return auctionPage(context, prompt);
		case 'trade':
			return offerPage(context, prompt.trade);
		case 'bus':
			return busPage(context);
		case 'anywhere':
			return triplePage(context);
		case 'freeHouse':
			return freeHousePage(context);
		case 'lift':
			return receivedMortgages(context.scene).length > 1 ? receivedMortgagesPage(context, cursor) : turnPage(context);
		default:
			return turnPage(context);
	}
}

function pageForScene(context: GameContext, cursor: string | undefined): LivePage {
	const {scene, viewpoint, sitting} = context;
	const {kind, player} = scene.state.prompt;
	const withCommands = (page: LivePage): LivePage => ({
		...page,
		shortcuts: [...(page.shortcuts ?? []), ...commandKeys(context)],
	});

	const lacking = playersLackingPrograms(scene, scene.programs).at(0);
	if (lacking !== undefined && viewpoint.may('seat')) return missingProgramPage(context, lacking);
	if (scene.isPlayingOut) return playingOutPage(context);
	const room = sitting?.visit.view();
	if (room?.you?.hasStandIn && kind !== 'over') {
		const question = {title: STAND_IN_CALL, facts: ['Any key or tap takes your seat back.']};
		return withCommands({call: STAND_IN_CALL, question, choices: []});
	}

	if (sitting && room?.proposal && isAwaited(room)) return withCommands(proposalPage(context, sitting, room.proposal));
	const withOffers = (page: LivePage, more: readonly LiveChoice[] = []): LivePage =>
		withCommands({...page, choices: [...(page.choices ?? []), ...more, ...openOfferChoices(context)]});
	if (kind !== 'over' && !scene.ownPlayers.includes(player)) {
		if (context.memory.holdsForBusiness && kind === 'roll' && !scene.isMoving) return withOffers(heldPage(context));
		// With only bots left, the host may hurry them as at one keyboard.
		const isWatching = !sitting || (arePeopleOut(scene) && viewpoint.may('pace'));
		return withOffers(isWatching ? watchingPage(context) : waitingPage(context));
	}

	const asked = kind === 'trade' ? 'An offer for you' : kind === 'auction' ? 'Your bid' : YOUR_TURN;
	const call = sitting && kind !== 'over' ? asked : undefined;
	if (!scene.isMoving) {
		const page = {call, ...decisionPage(context, cursor)};
		if (!isBetweenRolls(scene.state)) return withCommands(page);
		return withOffers(page, scene.state.owner.some(owner => owner > BANK) ? businessChoice(context) : []);
	}

	const skip = {id: 'skipAnimation', key: 'any', label: 'Skip ahead', isKeyOnly: true, run: context.skipAnimation};
	return {call, choices: [], shortcuts: [skip, ...holdChoice(context)], tips: [['skips ahead', 'any']]};
}

/** The page at the bottom of the stack, which answers the engine's prompt. Going back from it opens the game menu. */
export function promptPage(context: GameContext, cursor: string | undefined): LivePage {
	return {back: () => context.show(gameMenuPage), ...pageForScene(context, cursor)};
}
