import {situationIn, type Bot, type Situation} from '../../source/bots/index.ts';
import {
	apply,
	begin,
	copyState,
	createState,
	type Board,
	type MutableGame,
	type State,
} from '../../source/game/engine/index.ts';
import {SeededSource} from '../../source/game/random/seeded-source.ts';

const LONGEST_TURN = 5000;

/** A game between any bots, level or not, that is played an action at a time. */
export class BotTable {
	static begin(board: Board, bots: readonly Bot[], seed: number): BotTable {
		const table = new BotTable(board, createState(board, bots.length), bots, seed);
		begin(table.game);
		return table;
	}

	readonly game: MutableGame;
	readonly situation: Situation;
	readonly #bots: readonly Bot[];

	/** Goes on from a copy of the state, with dice from the seed. The bots are in seat order. */
	constructor(board: Board, from: State, bots: readonly Bot[], seed: number) {
		const state = copyState(from);
		const random = new SeededSource({number: seed, dice: []});
		this.#bots = bots;
		this.game = {board, state, random, events: undefined, ledger: undefined};
		this.situation = situationIn(this.game, random.botStream(0), player => bots[player - 1]);
	}

	get state(): State {
		return this.game.state;
	}

	isOn(lastRound: number): boolean {
		return this.state.prompt.kind !== 'over' && this.state.round <= lastRound;
	}

	move(): void {
		apply(this.game, this.#bots[this.state.prompt.player - 1].decide(this.situation).action);
	}

	playTo(lastRound: number): this {
		for (let [turn, actions] = [0, 0]; this.isOn(lastRound); this.move()) {
			actions = turn === this.state.turns ? actions + 1 : 0;
			turn = this.state.turns;
			if (actions > LONGEST_TURN) throw new Error(`The bots are going round in circles in round ${this.state.round}`);
		}

		return this;
	}

	/** The player's share of the win, which is nothing in a game that is still on. */
	winOf(player: number): number {
		const {prompt} = this.state;
		return prompt.kind === 'over' && prompt.winners.includes(player) ? 1 / prompt.winners.length : 0;
	}
}
