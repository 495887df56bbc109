<?php
/**
 * Writes a game into a page, for the block and the shortcode alike.
 *
 * The result has no nonce, so a cache may keep it. It is made of custom elements, which an author who may not post raw
 * HTML can't forge.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

/**
 * Writes attributes. Later filters of the content look for entities and shortcodes, and must find neither in them.
 *
 * @param array<string, string> $attributes By name. An empty one is left out.
 * @return string HTML.
 */
function attributes_html( array $attributes ): string {
	$html = '';
	foreach ( array_filter( $attributes, 'strlen' ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, text_html( $value ) );
	}
	return $html;
}

/**
 * Escapes text so that it comes out exactly as it is. esc_html() would let an entity in it through.
 *
 * @param string $text Plain text.
 * @return string HTML.
 */
function text_html( string $text ): string {
	return str_replace( array( '[', ']' ), array( '&#x5B;', '&#x5D;' ), htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
}

/**
 * Says where a game's links lead. A game would leave out the query, which is all that a plain permalink has.
 *
 * @return string The address of the post that has the game, or nothing on a list of posts.
 */
function game_page_url(): string {
	if ( doing_filter( 'the_content' ) && get_post() ) {
		return (string) get_permalink();
	}
	return is_singular() ? (string) get_permalink( get_queried_object_id() ) : '';
}

/**
 * Lists what should be mended, for those who can mend it. The page's script adds what only a browser can find out.
 *
 * @param string[] $problems Plain text.
 * @return string HTML.
 */
function problems_html( array $problems ): string {
	if ( ! current_user_can( 'edit_theme_options' ) && ! ( get_post() && current_user_can( 'edit_post', get_the_ID() ) ) ) {
		return '';
	}
	return sprintf(
		'<div class="og-games-problems" role="status"%s><strong>%s</strong><ul>%s</ul></div>',
		$problems ? '' : ' hidden',
		esc_html__( 'Only people who can edit this page see this:', 'og-games' ),
		implode( '', array_map( fn( string $problem ): string => '<li>' . text_html( $problem ) . '</li>', $problems ) )
	);
}

/**
 * Gathers what the page's script needs.
 *
 * @param Embed $embed The game.
 * @return array As src/view/config.ts describes it.
 */
function view_config( Embed $embed ): array {
	return array(
		'game'       => $embed->game,
		'media'      => (object) $embed->media,
		'visitorUrl' => visitor_url( $embed->arcade ),
		'savesUrl'   => wp_make_link_relative( rest_url( "og-games/v1/saves/{$embed->game}" ) ),
		'signInUrl'  => wp_login_url( game_page_url() ),
		'player'     => is_user_logged_in() ? player_of( get_current_user_id() ) : null,
		'hasTokens'  => is_own_arcade( $embed->arcade ),
		'words'      => array(
			'unsent'    => __( 'Your progress hasn’t reached your account yet. It will be sent as soon as it can be.', 'og-games' ),
			'signedOut' => __( 'You have been signed out. Your progress waits in this browser.', 'og-games' ),
			'signIn'    => __( 'Sign in again', 'og-games' ),
			'logo'      => __( 'The logo’s file can’t be fetched. Upload it again.', 'og-games' ),
			'mascot'    => __( 'The mascot’s file can’t be fetched. Upload it again.', 'og-games' ),
		),
	);
}

/**
 * Writes a game, and has its scripts loaded.
 *
 * @param Embed  $embed   The game.
 * @param string $wrapper The attributes of the box round it, as HTML.
 * @return string HTML.
 */
function game_html( Embed $embed, string $wrapper ): string {
	if ( ! $embed->game ) {
		wp_enqueue_style( 'og-games' );
		return problems_html( $embed->problems );
	}

	$page  = game_page_url();
	$title = games()[ $embed->game ]['title'];
	if ( is_feed() ) {
		/* translators: %s: A game's title. */
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( $page ), esc_html( sprintf( __( 'Play %s', 'og-games' ), $title ) ) );
	}

	enqueue_game( $embed->game );
	$tag   = "og-{$embed->game}";
	$style = '';
	foreach ( $embed->colours as $name => $colour ) {
		$style .= "$name:$colour;";
	}
	$place  = array(
		'config' => wp_json_encode( view_config( $embed ) ),
		'style'  => $style,
	);
	$arcade = array(
		'server'  => $embed->arcade ? $embed->arcade : 'none',
		'contest' => $embed->contest,
	);
	return sprintf(
		'<div %1$s><og-games-place%2$s><og-arcade%3$s><%4$s%5$s></%4$s></og-arcade></og-games-place><noscript>%6$s</noscript>%7$s</div>',
		$wrapper,
		attributes_html( $place ),
		attributes_html( $arcade ),
		$tag,
		attributes_html( $embed->attributes + array( 'challenge-url' => $page ? "$page#$tag" : '' ) ),
		/* translators: %s: A game's title. */
		esc_html( sprintf( __( '%s needs JavaScript.', 'og-games' ), $title ) ),
		problems_html( $embed->problems )
	);
}
