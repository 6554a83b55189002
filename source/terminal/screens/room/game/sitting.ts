/** The room's own dialogs, which open in front of whatever page the game is on. */
export type SheetName = 'chat' | 'table' | 'leaving' | 'wayBack' | 'seats';
