const RETRY_MS = 1000;
/** Bytes waiting to go out, past which messages are dropped: the game never waits for the editor. */
const BACKLOG = 1024 * 1024;
const MOST_BYTES = 8 * 1024 * 1024;

/** In Node, keeps a timer or a connection from holding the process open. */
export const unref = (handle: unknown): void => (handle as { unref?: () => void }).unref?.();

export function loopbackAddress(address: string): string {
  const url = new URL(address);
  if (!['localhost', '127.0.0.1', '[::1]'].includes(url.hostname))
    throw new Error(`The editor listens only on this machine, so "${url.hostname}" cannot be its address.`);
  return `ws://${url.host}/inspect`;
}

async function socketClass(): Promise<typeof WebSocket> {
  const isNode = (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node;
  // Node 20 has no WebSocket, and a later one's cannot be kept from holding the process open.
  // The name is no constant, or Vite would find it in a page's bundle, and reload the page to add it.
  const library = isNode && 'ws';
  return library ? ((await import(/* @vite-ignore */ library)) as typeof globalThis).WebSocket : WebSocket;
}

/** A connection that is made again for as long as it takes, and is silent while there is none. A refusal is told once. */
export class Socket {
  private socket: WebSocket | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private closed = false;
  private warned = false;

  /** `receive` is given each message, and `undefined` when the connection is lost. */
  constructor(url: string, receive: (message: unknown) => void) {
    void this.connect(url, receive);
  }

  /** Gives false for a message that is too large for the editor, which would hang up on it. */
  send(message: object): boolean {
    if (this.socket?.readyState !== 1 || this.socket.bufferedAmount >= BACKLOG) return true;
    const text = JSON.stringify(message);
    const fits = 3 * text.length < MOST_BYTES || new TextEncoder().encode(text).length < MOST_BYTES;
    if (fits) this.socket.send(text);
    return fits;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    this.socket?.close();
  }

  private warnOfRefusal(url: string, reason: string): void {
    if (!this.warned) console.warn(`Ethogram: the editor at ${url} refused this game. ${reason}`);
    this.warned = true;
  }

  private async connect(url: string, receive: (message: unknown) => void): Promise<void> {
    const Class = await socketClass();
    if (this.closed) return;
    // A browser hides the status of a failed handshake, so the editor is asked to give its reason on the socket.
    const socket = (this.socket = new Class(`${url}?explain`));
    (socket as { on?: (type: string, listener: (response: { socket: unknown }) => void) => void }).on?.(
      'upgrade',
      (response) => unref(response.socket),
    );
    socket.addEventListener('error', (event) => {
      // Node does tell the status, when the port is some other server's.
      const { message = '' } = event as { message?: string };
      if (message.startsWith('Unexpected server response')) this.warnOfRefusal(url, `${message}.`);
    });
    socket.addEventListener('message', ({ data }) => {
      this.warned = false;
      let message: unknown;
      try {
        message = JSON.parse(String(data));
      } catch {
        return;
      }
      receive(message);
    });
    socket.addEventListener('close', ({ reason }) => {
      // The editor gives a reason only when it refuses a game.
      if (reason) this.warnOfRefusal(url, reason);
      receive(undefined);
      if (!this.closed) unref((this.retry = setTimeout(() => void this.connect(url, receive), RETRY_MS)));
    });
  }
}
