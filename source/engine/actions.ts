/** Everything that a person or a bot can do. The player at the prompt is the one who does it. */
export type Action =
	| {readonly kind: 'roll'}
	| {readonly kind: 'buy'}
	| {readonly kind: 'pass'}
	| {readonly kind: 'build'; readonly space: number}
	| {readonly kind: 'sell'; readonly space: number}
	| {readonly kind: 'stop'};

/** Why an action cannot be taken. */
export type Refusal =
	| {readonly kind: 'gameOver'}
	| {readonly kind: 'notNow'}
	| {readonly kind: 'notInRules'}
	| {readonly kind: 'noSuchSpace'}
	| {readonly kind: 'notOwner'; readonly space: number}
	| {readonly kind: 'notHere'}
	| {readonly kind: 'shortOfCash'; readonly cost: number};
