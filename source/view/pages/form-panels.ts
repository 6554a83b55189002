/** The panels of the start screen's and the waiting room's pages. */
export type FormPanel = {readonly kind: 'form'};
