import path from 'node:path';
import process from 'node:process';
import envPaths from 'env-paths';

type Folders = {readonly saves: string; readonly boards: string; readonly drafts: string; readonly settings: string};

/** The platform's usual places, or one folder for all if MONOPOLY_HOME names it. */
export function userFolders(): Folders {
	const home = process.env.MONOPOLY_HOME;
	const {data, config} = home ? {data: home, config: home} : envPaths('monopoly-tui', {suffix: ''});
	return {
		saves: path.resolve(data, 'saves'),
		boards: path.resolve(data, 'boards'),
		drafts: path.resolve(data, 'drafts'),
		settings: path.resolve(config, 'settings.json'),
	};
}
