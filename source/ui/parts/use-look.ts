import {lookFor, type Look} from '../../layout/style/look.ts';
import {useTerminal} from '../../terminal/context.ts';

export function useLook(): Look {
	return lookFor(useTerminal().colors);
}
