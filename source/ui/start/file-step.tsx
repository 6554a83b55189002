import {useState, type ReactNode} from 'react';
import {DIM, paragraph} from '../../layout/spans.ts';
import type {Lobby, Offer} from '../../match/lobby.ts';
import {BACK} from '../parts/hints.ts';
import {TextField} from '../parts/text-field.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FILE_ADVICE} from './board-step.tsx';
import {complaintLines, Sheet, useColumns} from './sheet.tsx';

/** Dropping a file on a terminal types its path as a shell would want it. */
function withoutShellQuoting(typed: string): string {
	const text = typed.trim();
	return /^(["']).*\1$/.test(text) ? text.slice(1, -1) : text.replaceAll('\\ ', ' ');
}

type Props = {
	readonly lobby: Lobby;
	readonly onChoose: (offer: Offer, id: string) => void;
	readonly onBack: () => void;
};

export function FileStep({lobby, onChoose, onBack}: Props): ReactNode {
	const wait = useWait();
	const {form, aside} = useColumns();
	const [typed, setTyped] = useState('');
	const [complaint, setComplaint] = useState<string>();
	const file = withoutShellQuoting(typed);
	return (
		<Sheet
			title="Which file?"
			aside={
				complaint === undefined ? paragraph(FILE_ADVICE, aside.width, DIM) : complaintLines(complaint, aside.width)
			}
			hints={[['Type', 'a path, or drop a file here'], ['Enter', 'open'], BACK]}
			onBack={onBack}
		>
			<TextField
				value={typed}
				placeholder="my-streets.txt"
				width={form.width}
				onChange={setTyped}
				onSubmit={() =>
					file !== '' &&
					wait(
						lobby.openBoard(file),
						offer => onChoose(offer, file),
						({message}) => setComplaint(message),
					)
				}
			/>
		</Sheet>
	);
}
