#!/usr/bin/env node
import { program } from './program.ts';
import { reportFailure } from './shared/failure.ts';
import { survivePipes } from './shared/terminal.ts';

survivePipes();
try {
  // Left to itself, commander misreads the arguments on Electron's Node, which is what VS Code has.
  await program.parseAsync(process.argv);
} catch (error) {
  process.exitCode = reportFailure(error, process.argv.includes('--json'));
}
