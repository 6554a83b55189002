import {clamp} from '../../base/numbers.ts';
import type {Workbench} from '../../board/editing/workbench.ts';
import {fewestPlayers} from '../../table/lobby/seating.ts';
import type {OpenDraft} from '../../table/save/drafts/open-draft.ts';
import type {Flags} from '../flags/flags.ts';

type Drafts = typeof import('./drafts.ts');

/** A seat's edge shows best at a full table. */
const TRIAL_PLAYERS = 4;

/** Loads nothing until a board is opened. `flags` are for the board that the command names. */
export function createWorkbench(flags: Flags): Workbench {
	const load = (): Promise<Drafts> => import('./drafts.ts');
	let current: {readonly draft: OpenDraft; readonly close: () => string | undefined} | undefined;
	const close = (): string | undefined => {
		const words = current?.close();
		current = undefined;
		return words;
	};

	const take = async (open: (drafts: Drafts) => OpenDraft | Promise<OpenDraft>): Promise<OpenDraft> => {
		const drafts = await load();
		const draft = await open(drafts);
		close();
		current = {draft, close: () => drafts.closeDraft(draft)};
		return draft;
	};

	return {
		open: name => take(drafts => drafts.openDraft(name, flags)),
		openAfresh: name => take(drafts => drafts.startDraft(name, {})),
		resume: id => take(drafts => drafts.resumeDraft(id)),
		unfinished: async () => (await load()).unfinishedDrafts(current?.draft),
		close,
		async print(board, paper) {
			const [{htmlToPrint}, {writePrintout}] = await Promise.all([
				import('../tools/print.ts'),
				import('./printing.ts'),
			]);
			const html = await htmlToPrint(board, paper);
			if (!current) throw new Error('No draft is open');
			return writePrintout(current.draft, html);
		},
		async trial(board, signal, onProgress) {
			const players = clamp(TRIAL_PLAYERS, fewestPlayers(board), board.rules.maxPlayers);
			return (await load()).runTrial(board, players, signal, onProgress);
		},
	};
}
