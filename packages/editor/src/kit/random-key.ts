/** Not `randomUUID`, which is missing on plain http away from this machine. */
export const randomKey = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
