/** The version of the native format. Every later version of the game must still read every earlier one. */
export const BOARD_FORMAT = 1;
