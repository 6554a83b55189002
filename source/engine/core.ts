import type {Action} from './actions.ts';
import {build, offerHouse} from './building.ts';
import {collectDebt, eliminatePenniless} from './debt.ts';
import {applyEffect} from './effects.ts';
import {finish} from './ending.ts';
import type {Draft} from './game.ts';
import {land} from './landing.ts';
import {rollToMove} from './movement.ts';
import {buy, decline, offerProperty, sell} from './property.ts';
import type {Prompt, Task} from './state.ts';
import {passTurn} from './turns.ts';

/** Takes a new game to its first prompt. */
export function begin(game: Draft): void {
	runToPrompt(game);
}

/** Carries out a legal action in place, and goes on to the next prompt. */
export function apply(game: Draft, action: Action): void {
	perform(game, action);
	runToPrompt(game);
}

function perform(game: Draft, action: Action): void {
	const {prompt, position, tasks} = game.state;
	const {player} = prompt;
	switch (action.kind) {
		case 'roll':
			return rollToMove(game, player);
		case 'buy':
			return buy(game, player, position[player]);
		case 'pass':
			if (prompt.kind === 'buy') decline(game, player, prompt.space);
			return;
		case 'build':
			return build(game, player, action.space);
		case 'sell':
			// A sale does not answer the prompt, which is looked at again afterwards.
			tasks.push(prompt);
			return sell(game, player, action.space);
		case 'stop':
			return finish(game, 'agreed');
	}
}

function runToPrompt(game: Draft): void {
	const {board, state} = game;
	let prompt: Prompt | undefined;
	while (!prompt) {
		if (board.rules.outAtZero) eliminatePenniless(game);
		const task = state.tasks.pop();
		if (task) prompt = work(game, task);
		else passTurn(game);
	}

	state.prompt = prompt;
}

/** Does the task, or returns the prompt that it needs answered. */
function work(game: Draft, task: Task): Prompt | undefined {
	switch (task.kind) {
		case 'roll':
		case 'over':
			return task;
		case 'land':
			land(game, task.player);
			return undefined;
		case 'effect':
			applyEffect(game, task.player, task.effect);
			return undefined;
		case 'buy':
			return offerProperty(game, task);
		case 'build':
			return offerHouse(game, task);
		case 'debt':
			return collectDebt(game, task);
	}
}
