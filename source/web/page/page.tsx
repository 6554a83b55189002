import {createRoot} from 'react-dom/client';
import {App} from './app.tsx';
import {codeIn, Stay} from './stay.ts';

const stay = new Stay();
const followLink = (): void => stay.begin(codeIn(location.hash));

addEventListener('hashchange', followLink);
addEventListener('online', () => stay.wake());
document.addEventListener('visibilitychange', () => document.hidden || stay.wake());
followLink();

const root = document.querySelector('#page');
if (root) createRoot(root).render(<App stay={stay} />);
