import type {BoardEntry, Lobby} from './lobby.ts';

/** The boards under their titles. A file keeps its own name where another board has the same title. */
export function titledBoards({titleOf}: Pick<Lobby, 'titleOf'>, boards: readonly BoardEntry[]): BoardEntry[] {
	const titles = boards.map(({id, label, isFile}) => (isFile ? titleOf(id) : label));
	const isUnique = (title: string): boolean => title !== '' && titles.indexOf(title) === titles.lastIndexOf(title);
	return boards.map((board, index) => (isUnique(titles[index]) ? {...board, label: titles[index]} : board));
}
