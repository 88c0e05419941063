import type { IncomingMessage } from 'node:http';

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
/** Browsers keep every name under `localhost` on this machine. Shells such as Tauri use a scheme of their own. */
const LOCAL_ORIGIN = /^[a-z][a-z\d+.-]*:\/\/(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;

/** Any other `Host` means that someone else's domain was pointed at this machine. */
export const hasLoopbackHost = ({ headers }: IncomingMessage): boolean => LOOPBACK.test(headers.host ?? '');

/** The editor's own page, or a program that is not a browser. */
export const isFromEditor = ({ headers: { origin, host } }: IncomingMessage): boolean =>
  origin === undefined || origin === `http://${host}`;

/** Browsers send no `Origin` when another site loads a script or a picture, but they do say who asked. */
export const isFromOtherSite = ({ headers }: IncomingMessage): boolean =>
  ['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']));

/** A page served from this machine, or a program that is not a browser. */
export const isFromThisMachine = ({ headers: { origin } }: IncomingMessage): boolean =>
  origin === undefined || LOCAL_ORIGIN.test(origin);
