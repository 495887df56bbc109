<?php
/**
 * The REST routes by which a browser reads and adds to its own user's save.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const MOST_SAVE_BYTES = 512 * KB_IN_BYTES;
const MOST_COPIES     = 5;

add_action( 'rest_api_init', __NAMESPACE__ . '\register_save_routes' );

/**
 * Registers them.
 *
 * @return void
 */
function register_save_routes(): void {
	$common = array( 'permission_callback' => __NAMESPACE__ . '\check_player' );
	$text   = array(
		'type'     => 'string',
		'required' => true,
	);
	register_rest_route(
		'og-games/v1',
		'/saves/(?P<game>' . implode( '|', array_keys( games() ) ) . ')',
		array(
			$common + array(
				'methods'  => 'GET',
				'callback' => __NAMESPACE__ . '\read_copies',
				'args'     => array( 'player' => $text ),
			),
			$common + array(
				'methods'  => 'POST',
				'callback' => __NAMESPACE__ . '\take_copy',
				'args'     => array(
					'player'   => $text,
					'save'     => $text,
					'replaces' => array(
						'type'    => 'array',
						'items'   => array( 'type' => 'string' ),
						'default' => array(),
					),
				),
			),
		)
	);
}

/**
 * Checks that the request is for whoever is signed in now. A tab may have been open since somebody else was.
 *
 * @param \WP_REST_Request $request The request.
 * @return bool Whether it is.
 */
function check_player( \WP_REST_Request $request ): bool {
	return is_user_logged_in() && player_of( get_current_user_id() ) === $request['player'];
}

/**
 * Gives the game that a request's path names. A query or a body could name another.
 *
 * @param \WP_REST_Request $request The request.
 * @return string Its slug.
 */
function game_of( \WP_REST_Request $request ): string {
	return strtolower( $request->get_url_params()['game'] );
}

/**
 * Gives the copies of the user's save.
 *
 * @param \WP_REST_Request $request The request.
 * @return array As `copies`.
 */
function read_copies( \WP_REST_Request $request ): array {
	return array( 'copies' => copies_of( get_current_user_id(), game_of( $request ) ) );
}

/**
 * Stores a copy.
 *
 * @param \WP_REST_Request $request The request.
 * @return array|\WP_Error All the copies that there now are.
 */
function take_copy( \WP_REST_Request $request ) {
	$slug = game_of( $request );
	$save = json_decode( $request['save'] );
	if ( ( $save->{'gameId'} ?? null ) !== "game-$slug" ) {
		return new \WP_Error( 'og_games_bad_save', __( 'This is not a save of this game.', 'og-games' ), array( 'status' => 400 ) );
	}

	// Written again it is ASCII, which a database of any character set keeps.
	$json = wp_json_encode( $save );
	if ( ! $json || strlen( $json ) > MOST_SAVE_BYTES ) {
		return new \WP_Error( 'og_games_large_save', __( 'This save is too large.', 'og-games' ), array( 'status' => 413 ) );
	}

	$staying = array_diff( array_column( copies_of( get_current_user_id(), $slug ), 'id' ), $request['replaces'] );
	if ( count( $staying ) >= MOST_COPIES ) {
		return new \WP_Error( 'og_games_unmerged', __( 'Merge the stored copies first.', 'og-games' ), array( 'status' => 409 ) );
	}

	if ( ! add_copy( get_current_user_id(), $slug, $json, $request['replaces'] ) ) {
		return new \WP_Error( 'og_games_not_stored', __( 'The database did not take the save.', 'og-games' ), array( 'status' => 500 ) );
	}
	return read_copies( $request );
}
