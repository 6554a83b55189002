import {useTerminal} from '../../device/context.ts';
import {lookFor, type Look} from '../../layout/style/look.ts';

export function useLook(): Look {
	return lookFor(useTerminal().colors);
}
