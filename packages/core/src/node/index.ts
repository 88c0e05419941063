export { loadContent } from './load-paths.ts';
export { readPackPath } from './read-path.ts';
