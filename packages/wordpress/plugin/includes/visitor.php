<?php
/**
 * Tells a page who is looking at it. The page may have come from a cache, so it can't know.
 *
 * This isn't a REST route, since WordPress lets any origin read those, and the answer has a nonce.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

add_action( 'wp_ajax_og_games_visitor', __NAMESPACE__ . '\send_user' );
add_action( 'wp_ajax_nopriv_og_games_visitor', __NAMESPACE__ . '\send_nobody' );

/**
 * Gives the address at which a game asks.
 *
 * @param string $arcade The game's arcade, or nothing.
 * @return string The address.
 */
function visitor_url( string $arcade ): string {
	$query = array(
		'action' => 'og_games_visitor',
		'arcade' => rawurlencode( $arcade ),
	);
	return add_query_arg( array_filter( $query ), admin_url( 'admin-ajax.php', 'relative' ) );
}

/**
 * Answers for a visitor who isn't signed in. Signing out removes the cookie, and a login that runs out leaves it.
 *
 * @return void
 */
function send_nobody(): void {
	wp_send_json( array( 'player' => null ) + array_filter( array( 'hasLapsed' => isset( $_COOKIE[ LOGGED_IN_COOKIE ] ) ) ) );
}

/**
 * Says whether users have accounts at an arcade. Any author can name one, so only that of the settings gets their tokens.
 *
 * @param string $arcade Its address, or nothing.
 * @return bool Whether they have.
 */
function is_own_arcade( string $arcade ): bool {
	return $arcade && settings()['secret'] && settings()['arcade'] === $arcade;
}

/**
 * Answers for a signed-in user.
 *
 * @return void
 */
function send_user(): void {
	$user = wp_get_current_user();
	wp_send_json(
		array(
			'player' => player_of( $user->ID ),
			'nonce'  => wp_create_nonce( 'wp_rest' ),
			'token'  => is_own_arcade( (string) filter_input( INPUT_GET, 'arcade' ) ) ? arcade_token( $user, settings()['secret'] ) : null,
		)
	);
}

/**
 * Signs a JWT, which makes the user an account of the arcade.
 *
 * @param \WP_User $user   The user.
 * @param string   $secret The arcade's ARCADE_JWT_SECRET.
 * @return string The token.
 */
function arcade_token( \WP_User $user, string $secret ): string {
	// phpcs:ignore WordPress.PHP.DiscouragedPHPFunctions.obfuscation_base64_encode -- A JWT is written in base64.
	$encode = fn( string $bytes ): string => rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
	$claims = array(
		'sub'  => player_of( $user->ID ),
		'name' => text_of( $user->display_name ),
		'iat'  => time(),
		'exp'  => time() + HOUR_IN_SECONDS,
	);
	$signed = $encode( '{"alg":"HS256","typ":"JWT"}' ) . '.' . $encode( wp_json_encode( $claims ) );
	return $signed . '.' . $encode( hash_hmac( 'sha256', $signed, $secret, true ) );
}
