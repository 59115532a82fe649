/** What a sweep says of its ledger. */

export function setAside(why: string): string {
  return `The cache was set aside and is rebuilt from the tickets: ${why}.`;
}

/** @param found the ledger, or why it was set aside */
export function restoredText(found: object | string | undefined): string {
  return typeof found === 'string' ? `set aside: ${found}` : found ? 'restored' : 'none found';
}

export function lostLabel(name: string): string {
  return `The label ${name} has been renamed or deleted, and is created again when a ticket needs it. To keep a new name, give it as an input. To go back, delete any new ${name}, then rename the old one back.`;
}
