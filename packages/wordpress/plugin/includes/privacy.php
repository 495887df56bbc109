<?php
/**
 * Joins WordPress's tools for exporting and erasing a person's data, and its guide to a privacy policy.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_action( 'admin_init', __NAMESPACE__ . '\suggest_policy' );

/**
 * Adds the exporter.
 *
 * @param array $exporters The site's.
 * @return array The same, with ours.
 */
function add_exporter( array $exporters ): array {
	$exporters['og-games'] = array(
		'exporter_friendly_name' => __( 'Toy Games', 'og-games' ),
		'callback'               => __NAMESPACE__ . '\export_saves',
	);
	return $exporters;
}

/**
 * Adds the eraser.
 *
 * @param array $erasers The site's.
 * @return array The same, with ours.
 */
function add_eraser( array $erasers ): array {
	$erasers['og-games'] = array(
		'eraser_friendly_name' => __( 'Toy Games', 'og-games' ),
		'callback'             => __NAMESPACE__ . '\erase_saves',
	);
	return $erasers;
}

/**
 * Gives all that the plugin keeps of a user.
 *
 * @param string $email Their address.
 * @return array As WordPress wants it.
 */
function export_saves( string $email ): array {
	$user_id = (int) email_exists( $email );
	$player  = $user_id ? get_user_meta( $user_id, PLAYER_KEY, true ) : '';
	$row     = fn( string $name, string $value ): array => array(
		'name'  => $name,
		'value' => $value,
	);

	$rows = $player ? array( $row( __( 'Player ID', 'og-games' ), $player ) ) : array();
	foreach ( $user_id ? games() : array() as $slug => $game ) {
		foreach ( copies_of( $user_id, $slug ) as $copy ) {
			$rows[] = $row( $game['title'], $copy['save'] );
		}
	}

	$item = array(
		'group_id'    => 'og-games',
		'group_label' => __( 'Saved games', 'og-games' ),
		'item_id'     => 'og-games',
		'data'        => $rows,
	);
	return array(
		'data' => $rows ? array( $item ) : array(),
		'done' => true,
	);
}

/**
 * Erases all that the plugin keeps of a user.
 *
 * @param string $email Their address.
 * @return array As WordPress wants it.
 */
function erase_saves( string $email ): array {
	$user_id = (int) email_exists( $email );
	$kept    = fn(): array => array_filter( user_keys(), fn( string $key ): bool => metadata_exists( 'user', $user_id, $key ) );

	$found = $kept();
	foreach ( $found as $key ) {
		delete_user_meta( $user_id, $key );
	}
	$reminder = __( 'Your arcade keeps its own records of this player. Erase those on its admin page.', 'og-games' );
	return array(
		'items_removed'  => count( $kept() ) < count( $found ),
		'items_retained' => (bool) $kept(),
		'messages'       => $found && settings()['arcade'] ? array( $reminder ) : array(),
		'done'           => true,
	);
}

/**
 * Suggests words for the site's policy.
 *
 * @return void
 */
function suggest_policy(): void {
	$words = __( 'When you play one of our games, your progress, scores and settings are stored in your browser. If you are signed in, they are stored with your account too. If the game has a leaderboard, your rounds, your progress and your player’s name are sent to the server that keeps it, and your name and best score are shown to others.', 'og-games' );
	wp_add_privacy_policy_content( __( 'Toy Games', 'og-games' ), wpautop( esc_html( $words ) ) );
}
