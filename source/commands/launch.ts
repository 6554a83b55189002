import path from 'node:path';
import process from 'node:process';
import envPaths from 'env-paths';
import manifest from '../../package.json' with {type: 'json'};
import {markControls} from '../base/clean.ts';

/** Once a flag has changed, V8 refuses the cached code of Node's own modules. So this waits until start-up is over. */
const START_UP_MILLISECONDS = 500;

/** V8 lets a heap grow to four times what is in use before it collects, and a long game or a dozen screens make garbage quickly. */
export function keepHeapSmall(): void {
	const limitGrowth = async (): Promise<void> =>
		(await import('node:v8')).setFlagsFromString('--heap-growing-percent=30');
	setTimeout(() => void limitGrowth(), START_UP_MILLISECONDS).unref();
}

/** Where `npm start` was typed, and where this package is, if that is how it was launched. */
function npmStart(): {readonly typedIn: string; readonly root: string} | undefined {
	const {npm_lifecycle_event: script, npm_package_name: name, npm_package_json: file, INIT_CWD: typedIn} = process.env;
	return script === 'start' && name === manifest.name && file && typedIn
		? {typedIn, root: path.dirname(file)}
		: undefined;
}

/** npm runs a script in the package's folder, but paths are meant from the folder in which they were typed. */
export function returnToTypedFolder(): void {
	const launch = npmStart();
	if (launch) process.chdir(launch.typedIn);
}

/** What this person types to run the game with these arguments. Someone who only cloned it has no `monopoly`. */
export function commandLine(words = ''): string {
	const launch = npmStart();
	if (!launch) return `monopoly ${words}`.trimEnd();
	const {typedIn, root} = launch;
	const isInside = `${typedIn}${path.sep}`.startsWith(`${root}${path.sep}`);
	const isWindows = process.platform === 'win32';
	const start = isInside ? 'npm start' : `npm start --prefix ${shellWord(root, isWindows)}`;
	// PowerShell keeps a bare -- for itself, and npm would then take the flags for its own.
	return words === '' ? start : `${start} ${isWindows ? '"--"' : '--'} ${words}`;
}

type Folders = {
	readonly saves: string;
	readonly boards: string;
	readonly drafts: string;
	readonly record: string;
	readonly settings: string;
};

/** The platform's usual places, or one folder for all if MONOPOLY_HOME names it. */
export function userFolders(): Folders {
	const home = process.env.MONOPOLY_HOME;
	const {data, config} = home ? {data: home, config: home} : envPaths('monopoly-tui', {suffix: ''});
	return {
		saves: path.resolve(data, 'saves'),
		boards: path.resolve(data, 'boards'),
		drafts: path.resolve(data, 'drafts'),
		record: path.resolve(data, 'record.jsonl'),
		settings: path.resolve(config, 'settings.json'),
	};
}

/** A path that can be pasted into a shell as one harmless word. */
export function shellWord(file: string, isWindows: boolean): string {
	const word = markControls(file.startsWith('-') ? `./${file}` : file);
	if (isWindows) return /^[\w.:\\/-]+$/.test(word) ? word : `"${word}"`;
	return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
