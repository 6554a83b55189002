/** Raise this only for a change that older versions could misread, and keep reading every earlier format. */
export const SAVE_FORMAT = 1;
export const SAVE_KIND = 'monopoly-tui save';
