// Writes the licence and the changelog into the `dist` of a package that bundles nothing.
import { writePapers } from '../licences/papers.ts';

writePapers('dist', []);
