/** Listeners by name. `Signatures` gives each name its arguments. */
export class Hooks<Signatures extends Record<keyof Signatures, unknown[]>> {
  private readonly listeners: { [K in keyof Signatures]?: Set<(...args: Signatures[K]) => void> } = {};

  on<K extends keyof Signatures>(name: K, listener: (...args: Signatures[K]) => void): () => void {
    const set = (this.listeners[name] ??= new Set());
    set.add(listener);
    return () => void set.delete(listener);
  }

  call<K extends keyof Signatures>(name: K, ...args: Signatures[K]): void {
    this.listeners[name]?.forEach((listener) => listener(...args));
  }
}
