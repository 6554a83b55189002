import {toDocument} from '../../source/board/document.ts';
import {inTurns, ratio, simulate, type Row} from './measure.ts';
import {builtIn, fileOf} from './samples.ts';

/** Classic's 22 streets in their sets, over and over, with its cash and salary in proportion to the length. */
function streetsFile(size: number): string {
	const {spaces, rules, format} = toDocument(builtIn('classic'));
	const streets = spaces.filter(space => space.housePrice !== undefined);
	const laid = Array.from({length: size - 1}, (_, index) => {
		const {name, group, price, rent, housePrice} = streets[index % streets.length];
		const lap = Math.floor(index / streets.length);
		return {name: `${name} ${lap}`, group: `${group} ${lap}`, price, rent, housePrice};
	});
	const scaled = {...rules, cash: size * 100, salary: size * 5, shortage: false};
	return fileOf('streets.json', JSON.stringify({format, rules: scaled, spaces: [{name: 'Go'}, ...laid]}));
}

function microsecondsATurn(size: number, players: string): () => number {
	const file = streetsFile(size);
	return () => {
		const {seconds, turns} = simulate(`--board ${file} --players ${players} --games 100 --jobs 1`);
		return (seconds / turns) * 1e6;
	};
}

async function doubling(label: string, players: string): Promise<Row> {
	const [long, short] = await inTurns(3, microsecondsATurn(250, players), microsecondsATurn(125, players));
	return [
		`A turn between ${label} \`hard\` bots on 250 spaces with sets, against 125`,
		ratio(long, short, 'µs'),
		'2.5×',
	];
}

export async function growth(): Promise<Row[]> {
	return [await doubling('two', 'hard,hard'), await doubling('four', 'hard,hard,hard,hard')];
}
