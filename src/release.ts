/** The package's version. The tickets in a ledger that another release saved are read again. */
export const RELEASE = '1.2.0';
