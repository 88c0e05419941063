export { speciesMachine } from '../standalone/species-machine.ts';
