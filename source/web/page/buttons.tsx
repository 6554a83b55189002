import {useEffect, useRef, useState, type ComponentProps, type ReactNode} from 'react';
import {classes} from '../parts/styling.ts';
import type {ButtonPicture} from '../pictures/picture.ts';
import {SetChip, Token} from './marks.tsx';
import {useTable} from './table.ts';

/** A finger that comes down sooner than this after a button has appeared was meant for what was there before. */
const SETTLING_MILLISECONDS = 350;
/** No press lasts longer, so a click that comes later was made in some other way. */
const LONGEST_PRESS = 3000;

let pressedAt = -Infinity;
addEventListener('pointerdown', () => (pressedAt = performance.now()), {capture: true});

type ButtonProps = Omit<ComponentProps<'button'>, 'onClick'> & {readonly onPress: () => void; readonly isOff?: boolean};

/** A button that takes no press which began before it had settled. Whatever changes its place or its meaning must change its key. */
export function SettlingButton({onPress, isOff, className, ...props}: ButtonProps): ReactNode {
	const [isSettled, setIsSettled] = useState(false);
	const settledAt = useRef(Infinity);
	useEffect(() => {
		const timer = setTimeout(() => {
			settledAt.current = performance.now();
			setIsSettled(true);
		}, SETTLING_MILLISECONDS);
		return () => clearTimeout(timer);
	}, []);
	const click = ({detail}: {readonly detail: number}): void => {
		const now = performance.now();
		const began = detail > 0 && now - pressedAt < LONGEST_PRESS ? pressedAt : now;
		if (began >= settledAt.current && !isOff) onPress();
	};

	return (
		<button
			type="button"
			{...props}
			className={classes('button', className, isOff && 'off')}
			aria-disabled={!isSettled || isOff}
			onClick={click}
		/>
	);
}

/** One that is hard to take back asks for a second press, and meanwhile the page says what it would do. */
export function ChoiceButton({choice}: {readonly choice: ButtonPicture}): ReactNode {
	const {picture, take} = useTable();
	const {id, label, detail, about, whyNot, lead, space, player, isMain, isDeliberate, isTicked} = choice;
	const [wasPressed, setWasPressed] = useState(false);
	const isArmed = wasPressed && picture.dialog.cursor === id;
	const press = (): void => {
		setWasPressed(isDeliberate === true && !isArmed);
		// What a page says of a tick may depend on where its cursor is.
		if (isTicked !== undefined && picture.dialog.panel?.kind === 'checklist') take({kind: 'point', id});
		take({kind: isDeliberate && !isArmed ? 'point' : 'choose', id});
	};

	// Arming it makes it settle again, as a new element, which must take over the focus.
	const button = useRef<HTMLButtonElement>(null);
	useEffect(() => {
		if (isArmed) button.current?.focus();
	}, [isArmed]);
	const token = isTicked === undefined && player ? picture.game?.players[player]?.token : undefined;
	const more = isArmed ? 'Tap again to confirm' : (whyNot ?? about);
	return (
		<SettlingButton
			key={String(isArmed)}
			ref={button}
			className={classes(
				isMain && 'main',
				isArmed && 'armed',
				isDeliberate && 'deliberate',
				more !== undefined && !isArmed && 'long',
			)}
			aria-pressed={isTicked}
			data-usual={id === picture.dialog.cursor || undefined}
			isOff={whyNot !== undefined}
			onPress={press}
		>
			<span className="label">
				{lead && <b>{lead}</b>}
				{space !== undefined && <SetChip space={space} />}
				{token && <Token player={player} token={token} />}
				<span>{label}</span> {detail && <span className="detail">{detail}</span>}
			</span>{' '}
			{more && <span className="more">{more}</span>}
		</SettlingButton>
	);
}

/** A row of choices, all of which settle again when any of them comes or goes. */
export function Choices({
	choices,
	className,
}: {
	readonly choices: readonly ButtonPicture[];
	readonly className: string;
}): ReactNode {
	const {screen, step, page, isPrompt} = useTable().picture.dialog;
	const place = [screen, page, isPrompt ? step : '', ...choices.map(({id}) => id)].join();
	if (choices.length === 0) return null;
	return (
		<div key={place} className={className}>
			{choices.map(choice => (
				<ChoiceButton key={choice.id} choice={choice} />
			))}
		</div>
	);
}
