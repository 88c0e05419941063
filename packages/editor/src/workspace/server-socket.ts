const RETRY_MS = 1000;

interface SocketListeners {
  open(socket: WebSocket): void;
  message?(text: string): void;
  close?(): void;
}

/** Opens a WebSocket to the edit server, and opens it again whenever it closes. `path` is from the page's address. */
export function keepSocketOpen(path: string, listeners: SocketListeners): void {
  const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, 'ws'));
  socket.addEventListener('open', () => listeners.open(socket));
  socket.addEventListener('message', ({ data }) => listeners.message?.(String(data)));
  socket.addEventListener('close', () => {
    listeners.close?.();
    setTimeout(() => keepSocketOpen(path, listeners), RETRY_MS);
  });
}
