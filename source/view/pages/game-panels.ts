/** The panels of a game's pages. */
export type GamePanel = {readonly kind: 'text'; readonly paragraphs: readonly string[]};
