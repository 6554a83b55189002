// Plays a seat: monopoly -b classic --program mine='node bot.mjs' -p Ann,bot:mine
import process from 'node:process';
import {createInterface} from 'node:readline';

// Keep enough to pay the highest rent against us this many times over.
const RESERVE = 4;

function choose({prompt, actions, players, spaces, you}) {
	const rents = spaces.filter(({owner}) => owner > 0 && owner !== you).map(({rent}) => rent);
	const spare = players[you - 1].cash - RESERVE * Math.max(0, ...rents);

	if (prompt.kind === 'buy') return actions.includes('buy') ? 'buy' : 'pass';
	if (prompt.kind === 'auction') {
		const limit = Math.min(spare, spaces[prompt.space].price);
		const bid = prompt.bid + Math.max(1, Math.floor(limit / 10));
		return bid <= limit ? `bid ${bid}` : 'pass';
	}

	const canBuild = action => {
		const [verb, number] = action.split(' ');
		return prompt.kind === 'end' && verb === 'build' && spaces[number].housePrice <= spare;
	};

	// The first action is the usual choice.
	return actions.find(canBuild) ?? actions[0];
}

for await (const text of createInterface({input: process.stdin})) {
	const line = JSON.parse(text);
	// The last line of a game takes no answer.
	if (line.prompt.kind !== 'over') console.log(choose(line));
}
