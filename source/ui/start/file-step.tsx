import {useState, type ReactNode} from 'react';
import {DIM, paragraph} from '../../layout/spans.ts';
import type {Lobby, Offer} from '../../lobby/lobby.ts';
import {BACK} from '../parts/hints.ts';
import {TextField} from '../parts/text-field.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FILE_ADVICE} from './board-step.tsx';
import {complaintLines, Sheet, useColumns} from './sheet.tsx';

type Props = {
	readonly lobby: Lobby;
	readonly typed: string;
	readonly onType: (text: string) => void;
	readonly onChoose: (offer: Offer, id: string) => void;
	readonly onBack: () => void;
};

export function FileStep({lobby, typed, onType, onChoose, onBack}: Props): ReactNode {
	const wait = useWait();
	const {form, aside} = useColumns();
	const [complaint, setComplaint] = useState<string>();
	const file = typed.trim();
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
				onChange={onType}
				onSubmit={() =>
					file !== '' &&
					wait(
						lobby.openBoard(file),
						offer => onChoose(offer, offer.file ?? file),
						({message}) => setComplaint(message),
					)
				}
			/>
		</Sheet>
	);
}
