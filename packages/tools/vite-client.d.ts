/** A pack imported through the Vite plugin. Hand it to `loadContent`. */
declare module '*?pack' {
  const pack: {
    readonly name: string;
    readonly files: Record<string, string>;
    /** Called in development after each valid edit, once `files` holds it. Returns a function that stops listening. */
    onUpdate(listener: (updated: typeof pack) => void): () => void;
  };
  export default pack;
}
