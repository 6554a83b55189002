import {briefMoney, moneyStyle, withoutMoneyWord} from '../../../base/money.ts';
import {clamp, readWholeNumber} from '../../../base/numbers.ts';
import type {AmountPanel} from '../../pages/game-panels.ts';
import {keyOnly, type LivePage} from '../../pages/stack.ts';
import type {GameContext} from '../context.ts';

/** What has been typed so far. It lasts as long as its dialog. */
export type TypedAmount = {text: string};

type AmountQuestion = {
	readonly title: string;
	/** What confirming does with the amount, such as "Bid". */
	readonly verb: string;
	/** Stands until something is typed, and is where the steps start from. */
	readonly usual: number;
	readonly step: number;
	readonly most: number;
	/** Gives the reason if the amount will not do. */
	readonly submit: (amount: number) => string | undefined;
};

/** Asks for an amount, which can be typed or reached in steps. */
export function amountPage(
	{scene, reply, respond}: GameContext,
	typed: TypedAmount,
	{title, verb, usual, step, most, submit}: AmountQuestion,
): LivePage & {readonly panel: AmountPanel} {
	const {text} = typed;
	const amount =
		text === ''
			? usual
			: readWholeNumber(withoutMoneyWord(scene.board, text.trim()), moneyStyle(scene.board.currency).thousands);
	const stepBy = (change: number) => () => (typed.text = String(clamp((amount ?? usual) + change, 0, most)));
	const finish = (): void => {
		const problem = amount === undefined ? 'Type a whole amount.' : submit(amount);
		if (problem !== undefined) respond({text: problem, isWarning: true});
	};

	return {
		panel: {kind: 'amount', title, text, usual, step, most, problem: reply?.text},
		fields: {amount: value => (typed.text = String(value))},
		shortcuts: [
			...keyOnly([
				{id: 'more', key: 'up', label: 'More', run: stepBy(step)},
				{id: 'less', key: 'down', label: 'Less', run: stepBy(-step)},
			]),
			{id: 'confirm', label: amount === undefined ? verb : `${verb} ${briefMoney(scene.board, amount)}`, run: finish},
		],
	};
}
