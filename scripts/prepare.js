// Builds the package when it is packed, or installed from git. A global install from git runs this
// without the development dependencies, so it fetches them first.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// Standard output belongs to npm, which prints the tarball's name there.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('node_modules/vite')) {
  run(
    'npm ci --include=dev --ignore-scripts --no-audit --global=false --location=project --prefix .',
  );
}
run('npm run build --global=false --location=project');
