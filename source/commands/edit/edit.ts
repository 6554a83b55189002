import {InputError} from '../../base/errors.ts';
import {hasTerminal} from '../../terminal/device/device.ts';
import type {Call} from '../flags/flags.ts';
import {chooseFrontEnd} from '../front-end.ts';
import {commandLine} from '../launch.ts';
import {createLobby} from '../lobby.ts';
import {createWorkbench} from './workbench.ts';

export async function edit({operand, flags}: Call): Promise<void> {
	if (flags.like !== undefined && operand === undefined)
		throw new InputError(`--like needs your names too, as in ${commandLine('edit town.txt --like classic')}.`);
	if (!hasTerminal())
		throw new InputError(
			`The editor needs a terminal. ${commandLine('convert BOARD')} prints a board to edit as text.`,
		);
	// The flags shape the board as it is opened, and so must not shape it again when it is played.
	const lobby = {...(await createLobby({seed: flags.seed})), workbench: createWorkbench(flags)};
	const draft = await lobby.workbench.open(operand);
	await chooseFrontEnd(flags)(lobby, {kind: 'new', plan: {}}, async () => {
		const {Editor} = await import('../../terminal/screens/editor/editor.tsx');
		return {editing: {Editor, draft}};
	});
}
