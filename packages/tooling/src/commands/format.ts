import { run } from '../shell.ts';
import { setUpToolchain } from '../toolchain.ts';

setUpToolchain();
run('cargo', ['fmt']);
run('prettier', ['--write', '--log-level=warn', '.']);
