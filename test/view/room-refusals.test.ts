import {expect, test} from 'vitest';
import {InputError} from '../../source/base/errors.ts';
import {Refused, type RoomRefusal} from '../../source/table/room/refusals.ts';
import {explainError} from '../../source/view/sentences/room.ts';

test.each<[RoomRefusal, string]>([
	[{kind: 'hasBegun'}, 'The game has begun.'],
	[{kind: 'roomFull'}, 'it has 16 screens already'],
	[{kind: 'longMessage'}, '200 letters'],
	[{kind: 'tooManyMessages'}, 'too many messages'],
	[{kind: 'tooOften', what: 'requests', seconds: 1}, 'too many requests at once. Try again in 1 second.'],
	[{kind: 'nameIsAway', name: 'Bo'}, 'Bo has a seat here already. If that is you, come back with your own link'],
	[{kind: 'seatIsKept', name: 'Bo'}, "Bo's seat is kept for their own link, which the host can send again."],
	[{kind: 'seatNotEmpty', name: 'Bo'}, "Bo's seat is not empty."],
	[{kind: 'seatIsPlayed', name: 'Bo'}, 'Bo is playing that seat.'],
	[{kind: 'notClaiming', name: 'Bo'}, 'Bo is not asking'],
	[{kind: 'takenName', name: 'Bo'}, '"Bo" is taken'],
	[{kind: 'longName', name: 'B'.repeat(17)}, 'room for 16 letters'],
	[{kind: 'unknownBot', level: 'hrad', programs: []}, 'Did you mean hard?'],
	[{kind: 'playerCount', board: 'Istanbul', least: 2, most: 2, players: 1}, 'Istanbul takes 2 players, not 1.'],
])('the refusal %j has its words', (refusal, words) => {
	expect(explainError(new Refused(refusal))).toContain(words);
});

test('any other input error keeps its own words', () => {
	expect(explainError(new InputError('No such file.'))).toBe('No such file.');
});
