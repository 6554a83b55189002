import type {ReactNode} from 'react';
import type {Viewpoint} from '../../match/viewpoint.ts';
import {GameScreen} from '../game/game-screen.tsx';
import {promptPage} from '../game/prompt-page.ts';
import type {RoomProps} from './room-props.ts';

export function HostedGame({viewpoint, host}: RoomProps & {readonly viewpoint: Viewpoint}): ReactNode {
	return (
		<GameScreen game={{viewpoint, save: host?.room.save()}} root={promptPage} onLeave={() => {}} onSpeed={() => {}} />
	);
}
