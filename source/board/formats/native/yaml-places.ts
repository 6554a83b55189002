import {isMap, isNode, isScalar, isSeq, type Document, type Pair, type YAMLMap} from 'yaml';
import type {Path} from '../../problems.ts';

// Searching a mapping for each of its unknown keys would take quadratic time.
const PAIRS = new WeakMap<YAMLMap, ReadonlyMap<string, Pair>>();

function pairsOf(map: YAMLMap): ReadonlyMap<string, Pair> {
	const pairs =
		PAIRS.get(map) ??
		new Map(map.items.toReversed().flatMap(pair => (isScalar(pair.key) ? [[String(pair.key.value), pair]] : [])));
	PAIRS.set(map, pairs);
	return pairs;
}

/** Where the path leads, or the nearest thing round it that is in the file. */
export function offsetOf(yaml: Document, path: Path): number {
	let node: unknown = yaml.contents;
	let offset = 0;
	for (const key of path) {
		const pair = isMap(node) ? pairsOf(node).get(String(key)) : undefined;
		node = isSeq(node) ? node.get(key, true) : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker)) offset = marker.range?.[0] ?? offset;
	}

	return offset;
}
