import {markControls} from '../../base/clean.ts';
import {explainFileError, InputError} from '../../base/errors.ts';
import {count} from '../../base/words.ts';
import {dateOf} from '../../table/lobby/contests.ts';
import {rungName, rungNumber} from '../../table/lobby/ladder.ts';
import type {LadderStanding} from '../../table/lobby/rating.ts';
import {LadderRecord} from '../../table/save/ladder-record.ts';
import {ladderLines} from '../../terminal/layout/ladder.ts';
import {dailyLine} from '../../view/sentences/ladder.ts';
import {ladderChart} from '../../view/start/ladder.ts';
import type {Call} from '../flags/flags.ts';
import {userFolders} from '../launch.ts';
import {print, printDrawing, printNotes} from '../output.ts';

const CHART = {width: 52, height: 18};

/** Scripts depend on these fields. */
function recordAsJson({games, wins, rating, next, rungs}: LadderStanding): Record<string, unknown> {
	return {
		games,
		wins,
		rating,
		next: rungNumber(next),
		rungs: rungs.map(({rung, ...score}) => ({rung: rungNumber(rung), name: rungName(rung), ...score})),
	};
}

function damageNotes(kept: LadderRecord): string[] {
	const file = markControls(kept.file);
	try {
		const lines = kept.damagedLines();
		return lines.length > 0
			? [`${file} has ${count(lines.length, 'damaged line')}, from line ${lines[0]}. The rest is counted.`]
			: [];
	} catch (error) {
		throw new InputError(`${file} cannot be read: ${explainFileError(error)}.`);
	}
}

export function record({flags}: Call): Promise<void> {
	const kept = new LadderRecord(userFolders().record, true);
	printNotes(damageNotes(kept));
	if (flags.json) print(JSON.stringify(recordAsJson(kept.standing())));
	else {
		printDrawing(ladderLines(ladderChart(kept.standing()), CHART), flags);
		const today = kept.triesOn(dateOf(new Date())).flatMap(({result}) => (result ? dailyLine(result) : []));
		print(['', ...today, 'All who play from this account share one record.'].join('\n'));
	}

	return Promise.resolve();
}
