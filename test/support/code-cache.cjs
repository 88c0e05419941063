// Preloaded into the programs that tests start, since compiling the command would be half the cost of a short call.
// A module with a `.cache` file beside it takes its compiled code from there. V8 ignores a cache that does not suit it.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { createRequire, wrap } = require('node:module');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const scripts = new Map();
const loadAsUsual = require.extensions['.js'];

require.extensions['.js'] = (module, filename) => {
  const cache = `${filename}.cache`;
  if (!existsSync(cache)) return loadAsUsual(module, filename);
  const source = wrap(readFileSync(filename, 'utf8').replace(/^#!.*/, ''));
  const script = new Script(source, { filename, cachedData: readFileSync(cache) });
  scripts.set(cache, script);
  const { exports } = module;
  script.runInThisContext().call(exports, exports, createRequire(filename), module, filename, dirname(filename));
};

if (process.env.FILL_CODE_CACHE) {
  process.on('SIGTERM', () => process.exit());
  process.on('exit', () => scripts.forEach((script, cache) => writeFileSync(cache, script.createCachedData())));
}
