// Yoga's own entry point waits at its top level, which a script cannot do. Ink uses it only once it draws.
import {loadYoga, type Yoga} from 'yoga-layout/load';

let yoga: Yoga | undefined;
let loading: Promise<Yoga> | undefined;

export {yoga as default};

/** Callers that overlap share one Yoga, since the nodes of two cannot be mixed. */
export async function prepareYoga(): Promise<void> {
	yoga = await (loading ??= loadYoga());
}
