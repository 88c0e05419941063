export { speciesMachine } from './species-machine.ts';
