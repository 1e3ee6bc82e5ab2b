import { join } from 'node:path';
import { run } from './run';
import { terminal } from './streams';

void run(process.argv.slice(2), terminal, join(__dirname, '../app')).then((exitCode) => {
  process.exitCode = exitCode;
});
