// What every game must do: the contract, its manifest, its languages and a gamepad.
import '../../core/test/game-suite.js';
import '../../core/test/logo-suite.js';
