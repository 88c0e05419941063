#!/usr/bin/env node
import { program } from './program.ts';
import { reportFailure } from './shared/failure.ts';
import { survivePipes } from './shared/terminal.ts';

survivePipes();
// Left to itself, commander misreads the arguments on Electron's Node, which is what VS Code has.
program.parseAsync(process.argv).catch((error: unknown) => {
  process.exitCode = reportFailure(error, process.argv.includes('--json'));
});
