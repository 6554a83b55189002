import {quote} from '../../../text/clean.ts';
import {LIMITS} from '../../limits.ts';
import {ReaderLog} from '../cells.ts';
import type {Sheet} from '../sheets/sheet.ts';
import {tooManySpaces, unreadable, type Source} from '../source.ts';
import {fillIn} from './fill-in.ts';
import {hasKinds, readKinds, withoutTags} from './kinds.ts';
import type {ListLine} from './line.ts';
import {COMMENT, placesOf} from './places.ts';
import {toItems} from './prices.ts';
import {withoutShorthand} from './shorthand.ts';

/** Every line is a place, named just as it is written. Gives nothing for a list that says what its spaces are. */
function readPlainly(all: readonly ListLine[]): Source | undefined {
	const log = new ReaderLog();
	const places = placesOf(all, log);
	const untagged = withoutTags(places);
	const hasTags = untagged.some(({text}, at) => text !== places[at].text);
	const bare = toItems(untagged, hasTags ? new ReaderLog() : log);
	if (hasKinds(bare)) return undefined;
	const items = hasTags ? toItems(places, log) : bare;
	return log.problems.length > 0 ? unreadable(log.problems) : fillIn(items, log);
}

function readWithKinds(all: readonly ListLine[]): Source {
	const log = new ReaderLog();
	const items = toItems(withoutTags(placesOf(withoutShorthand(all, log), log)), log);
	if (log.problems.length > 0) return unreadable(log.problems);
	return hasKinds(items) || items.some(({color}) => color)
		? {...readKinds(items, log), isList: true}
		: fillIn(items, log);
}

const HOW_TO_GET_SETS =
	'Every line was read as a name. To use its colours or headings, start the list with "Streets:".';

/**
 * Names, or names and prices, one to a line. A list that can be read plainly stays that board for good, but its
 * colours and shorthand do count when its names go on a model.
 */
export function readList(all: readonly ListLine[]): Source {
	const lines = all.filter(({text}) => !COMMENT.test(text));
	if (lines.length > LIMITS.mostSpaces * 2) return tooManySpaces();
	const long = lines.find(({text}) => text.length > LIMITS.nameLength * 2);
	if (long)
		return unreadable([
			{where: long.where, message: `found ${quote(long.text)}, expected a board file, or a name on each line.`},
		]);

	const [plain, rich] = [readPlainly(all), readWithKinds(all)];
	if (!plain || (plain.problems.length > 0 && rich.problems.length === 0)) return rich;
	if (rich.names === undefined) return plain;
	const hasMore = rich.names.some(({heading}) => heading !== undefined);
	return {...plain, notes: [...plain.notes, ...(hasMore ? [HOW_TO_GET_SETS] : [])], forEdition: rich};
}

function linesOfSheet({rows, where}: Sheet): ListLine[] {
	return rows.map(({number, texts}, index) => ({
		text: texts.filter(Boolean).join('\t'),
		where: where(number, texts.findIndex(Boolean)),
		endsAt: where(number, texts.findLastIndex(Boolean)),
		followsGap: index > 0 && number > rows[index - 1].number + 1,
	}));
}

/** A sheet that has no header. Every cell of it is read, so none may hold an error. */
export function readSheetAsList(sheet: Sheet): Source {
	const log = new ReaderLog();
	for (const {number, texts} of sheet.rows) {
		for (const [column, text] of texts.entries()) log.refuseError({text, where: sheet.where(number, column)}, 'list');
	}

	return log.problems.length > 0 ? unreadable(log.problems) : readList(linesOfSheet(sheet));
}
