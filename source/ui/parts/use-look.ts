import {lookFor, type Look} from '../../layout/look.ts';
import {useTerminal} from '../../terminal/context.ts';

export function useLook(): Look {
	return lookFor(useTerminal().colors);
}
