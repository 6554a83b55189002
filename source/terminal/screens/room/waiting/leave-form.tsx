import {useState, type ReactNode} from 'react';
import {paragraph} from '../../../layout/style/spans.ts';
import {BACK, CHOOSE} from '../../parts/hints.ts';
import {Menu} from '../../parts/menu.tsx';
import {FormLayout, useColumns} from '../../start/form-layout.tsx';

type Props = {
	/** What leaving is called. With a question mark, it is the title. */
	readonly label: string;
	readonly consequence: string;
	readonly onLeave: () => void;
	readonly onBack: () => void;
};

/** The cursor starts on staying, so that no repeated key or click can leave. */
export function LeaveForm({label, consequence, onLeave, onBack}: Props): ReactNode {
	const {form, aside} = useColumns();
	const [cursor, setCursor] = useState('stay');
	const entries = [
		{id: 'stay', label: 'Stay', run: onBack},
		{id: 'leave', label, isDeliberate: true, run: onLeave},
	];
	return (
		<FormLayout
			title={`${label}?`}
			aside={paragraph(consequence, aside.width)}
			hints={[CHOOSE, ['Enter', 'confirm'], BACK]}
			onBack={onBack}
		>
			<Menu entries={entries} cursor={cursor} onMove={setCursor} width={form.width} rows={entries.length} />
		</FormLayout>
	);
}
