<?php
/**
 * Keeps users' saves with their accounts.
 *
 * Only a game can merge two saves, so nothing here is ever overwritten. A browser adds a copy, and names the copies that
 * it has merged into that one, which then go. If two devices write at once, both copies stay until the next write.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const PLAYER_KEY = '_og_games_player';

/**
 * Gives the name under which a user plays. It is random, and new after an erasure, so no browser brings old saves back.
 *
 * @param int $user_id The user.
 * @return string The name.
 */
function player_of( int $user_id ): string {
	if ( ! get_user_meta( $user_id, PLAYER_KEY, true ) ) {
		add_user_meta( $user_id, PLAYER_KEY, bin2hex( random_bytes( 12 ) ), true );
		// Another request may have been first, and then its name is the one.
		wp_cache_delete( $user_id, 'user_meta' );
	}
	return get_user_meta( $user_id, PLAYER_KEY, true );
}

/**
 * Names the user meta that has a game's saves.
 *
 * @param string $slug The game.
 * @return string The key.
 */
function save_key( string $slug ): string {
	return "_og_games_save_$slug";
}

/**
 * Lists the copies of a user's save. There is mostly one.
 *
 * @param int    $user_id The user.
 * @param string $slug    The game.
 * @return array<int, array{id: string, save: string}> Each save is JSON.
 */
function copies_of( int $user_id, string $slug ): array {
	return get_user_meta( $user_id, save_key( $slug ) );
}

/**
 * Adds a copy, and only then removes those that it was merged from.
 *
 * @param int      $user_id  The user.
 * @param string   $slug     The game.
 * @param string   $save     JSON.
 * @param string[] $replaced The ids of the copies that it has all of.
 * @return bool Whether it was stored.
 */
function add_copy( int $user_id, string $slug, string $save, array $replaced ): bool {
	$copy = array(
		'id'   => bin2hex( random_bytes( 8 ) ),
		'save' => $save,
	);
	if ( ! add_user_meta( $user_id, save_key( $slug ), wp_slash( $copy ) ) ) {
		return false;
	}
	foreach ( copies_of( $user_id, $slug ) as $old ) {
		if ( in_array( $old['id'], $replaced, true ) ) {
			delete_user_meta( $user_id, save_key( $slug ), wp_slash( $old ) );
		}
	}
	return true;
}

/**
 * Lists every key of user meta that the plugin writes.
 *
 * @return string[] The keys.
 */
function user_keys(): array {
	return array( PLAYER_KEY, ...array_map( __NAMESPACE__ . '\save_key', array_keys( games() ) ) );
}

/**
 * Deletes everybody's saves.
 *
 * @return void
 */
function delete_all_saves(): void {
	foreach ( user_keys() as $key ) {
		delete_metadata( 'user', 0, $key, '', true );
	}
}
