// Runs cargo with the toolchain that set-up found.
import { run } from '../shell.ts';
import { setUpToolchain } from '../toolchain.ts';

setUpToolchain();
run('cargo', process.argv.slice(2));
