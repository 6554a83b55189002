/** Built-in boards that came after users could have their own of the same name, and so give way to those. */
export const LATER_BOARDS: ReadonlySet<string> = new Set(['london']);
