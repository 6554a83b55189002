import {prepareBell} from './bell.ts';
import {inBatches, reportKeyboard} from './keyboard.ts';
import {connectKeypad} from './keypad.ts';
import {reportPointer} from './pointer.ts';
import {GameScreen, measureAsHost} from './screen.ts';
import {codeIn, Stay} from './stay.ts';
import {TypingBar} from './typing-bar.ts';

const screen = new GameScreen();
const stay = new Stay(screen);
const send = inBatches(text => stay.send({kind: 'keys', text}));
const typing = new TypingBar(screen, send);
const followLink = (): void => stay.begin(codeIn(location.hash));

reportKeyboard(screen, send);
reportPointer(screen, send, () => typing.open());
connectKeypad(screen, typing, send);
screen.terminal.onBell(prepareBell());
screen.terminal.onResize(() => stay.send({kind: 'size', ...screen.size}));

addEventListener('hashchange', followLink);
addEventListener('online', () => stay.wake());
document.addEventListener('visibilitychange', () => document.hidden || stay.wake());
measureAsHost(screen.terminal);
followLink();
