<?php
/**
 * Runs when the plugin is deleted.
 *
 * People delete a plugin to install it afresh, so the players' saves stay unless the owner has asked otherwise.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/games.php';
require_once __DIR__ . '/includes/saves.php';
require_once __DIR__ . '/includes/settings.php';

if ( settings()['delete_saves'] ) {
	delete_all_saves();
}
foreach ( is_multisite() ? get_sites( array( 'number' => 0 ) ) : array() as $og_games_site ) {
	delete_blog_option( $og_games_site->id, SETTINGS );
}
delete_option( SETTINGS );
