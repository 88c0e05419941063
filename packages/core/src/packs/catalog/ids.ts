/** An id without its pack. */
export const bareId = (id: string): string => id.slice(id.indexOf(':') + 1);
