// What a release stored holds for ever.
import '../../core/test/fixture-suite.js';
