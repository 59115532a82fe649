const HIDDEN = /^hidden-[\da-f]{8}$/;

/** What stands for a cause whose words may not be shown. Causes are compared in this form, so it still matches them. */
export function hiddenCause(cause: string): string {
  return HIDDEN.test(cause) ? cause : `hidden-${hashOf(cause).toString(16).padStart(8, '0')}`;
}

export function isSameCause(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && other !== undefined && hiddenCause(one) === hiddenCause(other);
}

/** FNV-1a, since the policy imports nothing of Node's. */
function hashOf(text: string): number {
  return [...text].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
}
