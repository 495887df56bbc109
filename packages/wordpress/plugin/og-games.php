<?php
/**
 * Plugin Name:       Toy Games
 * Description:       Puts a 3D toy game in any post or page, in your colours and with your logo and mascot.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       og-games
 * Update URI:        false
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{{version}}';
const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/games.php';
require __DIR__ . '/includes/typed.php';
require __DIR__ . '/includes/colours.php';
require __DIR__ . '/includes/media.php';
require __DIR__ . '/includes/uploads.php';
require __DIR__ . '/includes/class-embed.php';
require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/visitor.php';
require __DIR__ . '/includes/saves.php';
require __DIR__ . '/includes/save-routes.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/privacy.php';
