import { register } from 'node:module';

// Stack traces then name the lines of the TypeScript.
process.setSourceMapsEnabled(true);
register('./source-hooks.js', import.meta.url);
