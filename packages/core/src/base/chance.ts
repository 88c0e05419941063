/** Scatters the bits of a 32-bit number, one to one. */
export function mix(bits: number): number {
  let x = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** The key of one stream of a seed. Seeds may use all 53 bits. */
export const streamKey = (seed: number, stream: number): number =>
  mix(mix(mix(seed | 0) + Math.floor(seed / 2 ** 32)) ^ mix(stream + 0x3c6ef372));

export const drawBits = (key: number, count: number): number =>
  mix(mix((Math.imul(count, 0x9e3779b9) + key) | 0) ^ key);

/** Draw number `count` of a stream, from 0 up to but not including 1. */
export const draw = (key: number, count: number): number => (drawBits(key, count) >>> 0) / 2 ** 32;

/** A stream of its own for a named purpose, such as making a map. */
export function namedStream(seed: number, name: string): () => number {
  let key = streamKey(seed, -1);
  for (let i = 0; i < name.length; i++) key = mix(key + name.charCodeAt(i));
  let count = 0;
  return () => draw(key, ++count);
}
