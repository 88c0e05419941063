/** Only there so that a relative URL parses. */
const BASE = 'http://localhost';

/** A URL for messages: without its user name, password, query and fragment, any of which may be a secret. */
export function nameOfUrl(url: string): string {
  let shown = url;
  try {
    const { username, password, protocol, host, pathname } = new URL(url, BASE);
    if (username || password) shown = `${protocol}//${host}${pathname}`;
  } catch {
    // There is no telling where the password of a malformed URL ends.
    if (url.includes('@')) return 'a malformed URL';
  }
  return shown.replace(/[?#].*/s, '').slice(0, 200) || 'pack';
}
