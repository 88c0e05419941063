export { loadContent } from '../source/load-paths.ts';
export { readPackPath } from '../source/read-path.ts';
