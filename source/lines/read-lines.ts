/**
 * The lines of a stream, which is read no faster than they are taken. Of a line that is longer than `longest`,
 * only enough is kept to show that it was.
 */
export async function* readLines(input: AsyncIterable<string>, longest: number): AsyncGenerator<string, undefined> {
	let begun = '';
	let followsReturn = false;
	for await (const chunk of input) {
		const pieces = chunk.slice(Number(followsReturn && chunk.startsWith('\n'))).split(/\r\n?|\n/);
		followsReturn = chunk.endsWith('\r');
		for (const [index, piece] of pieces.entries()) {
			begun = (begun + piece).slice(0, longest + 1);
			if (index === pieces.length - 1) break;
			yield begun;
			begun = '';
		}
	}

	if (begun !== '') yield begun;
}
