// Builds the package og-arcade alone. It needs no Rust.
import { buildTag } from '../arcade-tag.ts';

await buildTag();
