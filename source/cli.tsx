import process from 'node:process';
import manifest from '../package.json' with {type: 'json'};
import {InputError} from './base/errors.ts';
import {helpText} from './commands/flags/help.ts';
import {parseCall} from './commands/flags/parse.ts';
import {keepHeapSmall} from './commands/launch.ts';
import {print, printError} from './commands/output.ts';
import {explainError} from './view/sentences/room.ts';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (error.code !== 'EPIPE') printError(`monopoly: ${error.message}`);
	process.exit(error.code === 'EPIPE' ? 0 : 1);
});

async function run(): Promise<void> {
	const {command, ...call} = parseCall(process.argv.slice(2));
	if (call.flags.help) print(helpText());
	else if (call.flags.version) print(manifest.version);
	else await (await command.load())(call);
}

keepHeapSmall();
run().catch((error: unknown) => {
	process.exitCode = error instanceof InputError ? 2 : 1;
	printError(
		`monopoly: ${error instanceof InputError ? explainError(error) : error instanceof Error ? error.stack : String(error)}`,
	);
});
