import '../../core/test/sign-suite.js';
