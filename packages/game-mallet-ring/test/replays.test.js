// Released replays give the same result for ever.
import '../../core/test/fixture-suite.js';
