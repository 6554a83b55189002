import {Document, isMap, isScalar, visit} from 'yaml';
import type {Board} from '../game/engine/index.ts';
import {toEditableDocument} from './document.ts';

/** Tidy YAML: a line for each space, each card, and for each row of a roll table. */
export function toYaml(board: Board): string {
	// Repeats are written out. Aliases would be shorter, but an author could not change one without the others.
	const yaml = new Document(toEditableDocument(board), {aliasDuplicateObjects: false});
	visit(yaml, {
		Map(_, map, path) {
			map.flow =
				path.length > 3 && !map.items.some(({key}) => isScalar(key) && (key.value === 'roll' || key.value === 'cards'));
		},
		Scalar(_, scalar) {
			if (String(scalar.value).includes('\uFFFD')) scalar.type = 'QUOTE_DOUBLE';
		},
		Seq(_, sequence) {
			sequence.flow = !sequence.items.some(isMap);
		},
		Pair(_, {key, value}, path) {
			if (path.length !== 2 || !isScalar(key) || isScalar(value)) return;
			key.spaceBefore = key.value !== 'playerNames' && key.value !== 'tokens';
		},
	});
	// Unescaped, this character would have the file refused as not UTF-8.
	return yaml.toString({lineWidth: 0, flowCollectionPadding: false}).replaceAll('\uFFFD', String.raw`\uFFFD`);
}
