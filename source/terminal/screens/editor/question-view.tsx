import type {ReactNode} from 'react';
import type {Rect} from '../../layout/geometry.ts';
import {BOLD, line} from '../../layout/style/spans.ts';
import {Block, Place} from '../parts/lines.tsx';
import {MARK_WIDTH, Menu} from '../parts/menu.tsx';
import {TextField} from '../parts/text-field.tsx';
import type {EditorQuestion} from './editor-state.ts';

type Props = {
	readonly question: EditorQuestion;
	readonly at: Rect;
	readonly onChange: (question: EditorQuestion) => void;
};

export function QuestionView({question, at, onChange}: Props): ReactNode {
	if ('entries' in question) {
		const {entries, cursor} = question;
		const move = (id: string): void => onChange({...question, cursor: id});
		return (
			<Place at={at}>
				<Menu
					entries={entries}
					cursor={cursor}
					onMove={move}
					width={at.width}
					rows={Math.min(at.height, entries.length)}
				/>
			</Place>
		);
	}

	const {text, submit} = question;
	const width = at.width - MARK_WIDTH;
	return (
		<>
			<Block at={at} lines={[line('❯', BOLD)]} />
			<Place at={{...at, x: at.x + MARK_WIDTH, width}}>
				<TextField
					value={text}
					width={width}
					onChange={typed => onChange({...question, text: typed})}
					onSubmit={() => submit(text)}
				/>
			</Place>
		</>
	);
}
