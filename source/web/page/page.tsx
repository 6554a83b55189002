import {createRoot} from 'react-dom/client';
import {App} from './app.tsx';
import {NoticeScreen} from './room.tsx';
import {codeIn, Stay, type PageNotice} from './stay.ts';

const stay = new Stay();
const followLink = (): void => stay.begin(codeIn(location.hash));

addEventListener('hashchange', followLink);
for (const type of ['online', 'offline']) addEventListener(type, () => stay.wake());
document.addEventListener('visibilitychange', () => document.hidden || stay.wake());
followLink();

const CRASH: PageNotice = {
	words: 'Something went wrong with this page. Your seat is kept.',
	choices: [{label: 'Load it again', choose: () => location.reload()}],
};

const root = createRoot(document.body.appendChild(document.createElement('div')), {
	onUncaughtError(error) {
		reportError(error);
		root.render(<NoticeScreen notice={CRASH} />);
	},
});
root.render(<App stay={stay} />);
