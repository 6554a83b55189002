import fs from 'node:fs';
import path from 'node:path';

/** The file that an edition's `like` names: by its path from the edition, or as a neighbour without its extension. */
export function findModelFile(like: string, edition: string): string | undefined {
	const folder = path.dirname(edition);
	try {
		const neighbours = fs
			.readdirSync(folder)
			.filter(name => path.parse(name).name.toLowerCase() === like.toLowerCase());
		return [like, ...neighbours.sort()]
			.map(name => path.resolve(folder, name))
			.find(file => file !== path.resolve(edition) && fs.statSync(file, {throwIfNoEntry: false})?.isFile());
	} catch {
		return undefined;
	}
}
