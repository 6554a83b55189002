import {useState, type ReactNode} from 'react';
import {questionOf, type BoardQuestion} from '../../../board/questions.ts';
import type {Lobby, OpenedBoard} from '../../../table/lobby/lobby.ts';
import {DIM, paragraph} from '../../layout/style/spans.ts';
import {BACK} from '../parts/hints.ts';
import {TextField} from '../parts/text-field.tsx';
import {useWait} from '../parts/use-wait.ts';
import {FormLayout, problemLines, useColumns} from './form-layout.tsx';

export const FILE_ADVICE =
	'Play on your own streets, campus or office. A list of names, one to a line, is enough. ' +
	'Spreadsheets (xlsx, CSV), .dat files, YAML and JSON work too.';

type Props = {
	readonly lobby: Lobby;
	readonly typed: string;
	readonly onType: (text: string) => void;
	readonly onChoose: (opened: OpenedBoard, id: string) => void;
	readonly onAsk: (question: BoardQuestion) => void;
	readonly onBack: () => void;
};

export function FileForm({lobby, typed, onType, onChoose, onAsk, onBack}: Props): ReactNode {
	const wait = useWait();
	const {form, aside} = useColumns();
	const [problem, setProblem] = useState<string>();
	const file = typed.trim();
	return (
		<FormLayout
			title="Which file?"
			aside={problem === undefined ? paragraph(FILE_ADVICE, aside.width, DIM) : problemLines(problem, aside.width)}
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
						opened => onChoose(opened, opened.file ?? file),
						error => {
							const question = questionOf(error);
							if (question) onAsk(question);
							else setProblem(error.message);
						},
					)
				}
			/>
		</FormLayout>
	);
}
