export { readPackPath } from '../source/read-path.ts';
