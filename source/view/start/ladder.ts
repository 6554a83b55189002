import {attempt, InputError, settle} from '../../base/errors.ts';
import {RUNGS, type Rung} from '../../bots/bot.ts';
import {CHARACTERS} from '../../table/lobby/characters.ts';
import {dailyGame, dateOf} from '../../table/lobby/contests.ts';
import {rungName, rungNumber, voiceOf} from '../../table/lobby/ladder.ts';
import type {OpenGame, Settings} from '../../table/lobby/lobby.ts';
import {RUNG_RATINGS, type LadderStanding} from '../../table/lobby/rating.ts';
import {isPerson} from '../../table/match/seat.ts';
import type {FormRemark, LadderChart} from '../pages/form-panels.ts';
import type {LiveChoice} from '../pages/stack.ts';
import {dailyLine, describeScore} from '../sentences/ladder.ts';
import {ABOUT_LEVELS} from '../sentences/table.ts';
import type {Form, FormPage, Forms} from './forms.ts';
import {identifyRules} from './game-summary.ts';
import {ladderGame, type ReadyGame} from './ready-game.ts';

// The start screen's entries for the ladder and the game of the day.

/** An entry of the first menu, and what stands beside it while it is pointed at. */
type Entry = {readonly choice: LiveChoice; readonly page: () => FormPage};

export function ladderChart(standing: LadderStanding, pointed?: Rung): LadderChart {
	return {
		heading: `Your rating: ${standing.rating}`,
		score: describeScore(standing),
		rungs: standing.rungs
			.toReversed()
			.map(({rung, games, wins}) => ({
				name: rungName(rung),
				rating: RUNG_RATINGS[rung],
				style: ABOUT_LEVELS[rung],
				games,
				wins,
				isNext: rung === standing.next,
				isPointed: rung === pointed,
			})),
	};
}

/** Any rung can be challenged, and the cursor starts on the one that suits the player. */
function ladderForm({lobby}: Forms, settings: Settings, start: (game: ReadyGame) => void): Form {
	return () => {
		const standing = lobby.record.standing();
		return (cursor = standing.next) => {
			const pointed = RUNGS.find(rung => rung === cursor) ?? standing.next;
			const gameWith = (rung: Rung): ReadyGame | InputError => attempt(() => ladderGame(lobby, settings, rung));
			const play = (next: ReadyGame | InputError): unknown => next instanceof InputError || start(next);
			const game = gameWith(pointed);
			const rules =
				game instanceof InputError
					? game.message
					: `${game.board.name}, ${identifyRules(lobby, game.board, 2).name}${lobby.wouldRate(game.board, game.seats) ? ', rated' : ''}.`;
			return {
				question: {title: 'Whom will you play?', facts: []},
				choices: RUNGS.toReversed().map(rung => ({
					id: rung,
					key: String(rungNumber(rung)),
					group: 'an opponent',
					label: rungName(rung),
					detail: rung === standing.next ? 'next' : undefined,
					run: () => play(gameWith(rung)),
				})),
				usual: standing.next,
				panel: {
					kind: 'form',
					verb: 'play',
					ladder: ladderChart(standing, pointed),
					remarks: [
						{text: `${rungName(pointed)}: ${CHARACTERS[voiceOf(pointed)].about}`, tone: 'notice'},
						{text: rules, tone: 'quiet'},
					],
				},
			};
		};
	};
}

export function ladderEntry(forms: Forms, settings: Settings, start: (game: ReadyGame) => void): Entry {
	const standing = forms.lobby.record.standing();
	return {
		choice: {
			id: 'ladder',
			label: 'The ladder',
			detail: standing.ratedGames > 0 ? `rated ${standing.rating}` : undefined,
			run: () => forms.open(ladderForm(forms, settings, start)),
		},
		page: () => ({panel: {kind: 'form', ladder: ladderChart(standing)}}),
	};
}

const ABOUT_DAILY =
	'Everyone has the same deal, dice and opponent today. You get one line of result to paste to a friend.';

export function dailyEntry({lobby}: Forms, settings: Settings, open: (game: OpenGame) => void): Entry {
	const date = dateOf(new Date());
	const tries = lobby.record.triesOn(date);
	const first = tries.find(({result}) => result)?.result;
	const isUnfinished = tries.length > 0 && tries.at(-1)?.result === undefined;
	let problem: string | undefined;
	const remarks: FormRemark[] = [
		{text: `The game of ${date}`, tone: 'heading'},
		first ? {text: dailyLine(first), tone: 'notice'} : {text: ABOUT_DAILY},
		...(isUnfinished || first
			? [
					{
						text: isUnfinished ? 'You have begun it. Enter goes on.' : 'The line of another try will say so.',
						tone: 'quiet',
					} as const,
				]
			: []),
	];
	return {
		choice: {
			id: 'daily',
			label: 'Game of the day',
			detail: first ? (first.isWin ? 'won' : 'lost') : isUnfinished ? 'begun' : 'new',
			run: () => settle(lobby.beginDaily(date), open, ({message}) => (problem = message)),
		},
		page() {
			const {board, seats} = dailyGame(date, settings.seats?.find(isPerson));
			return {
				panel: {kind: 'form', preview: {board, seats}, remarks: problem ? [{text: problem, tone: 'notice'}] : remarks},
			};
		},
	};
}
