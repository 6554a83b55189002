/**
 * How long anything is waited for, in milliseconds. Only what never comes should fail a test, however busy the machine
 * is. The limits of whole tests and of hooks are multiples of this, so that a wait fails first and says what it missed.
 */
export const PATIENCE = 90_000;

export const PATIENT_SECONDS = PATIENCE / 1000;
