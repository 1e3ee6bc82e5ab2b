import { join } from 'node:path';
import { run } from './run';
import { terminal } from './streams';
import { EXIT } from './terminal';

const args = process.argv.slice(2);

// All output is written by now, and exiting spares Node's tidying up. Only a server has to stay.
void run(args, terminal, join(__dirname, '../app')).then((exitCode) => {
  if (exitCode !== EXIT.answered || !args.includes('serve')) process.exit(exitCode);
});
