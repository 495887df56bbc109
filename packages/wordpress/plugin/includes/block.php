<?php
/**
 * The block, and what its editor needs.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const BLOCK = 'og-games/game';

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_games_to_editor' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_preview_route' );

/**
 * Registers the block. A post stores only its attributes, so it needs no raw HTML.
 *
 * @return void
 */
function register_block(): void {
	$needs = array( 'react', 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( 'og-games-editor', asset_url( 'editor.js' ), $needs, VERSION, true );
	wp_register_style( 'og-games-editor', asset_url( 'editor.css' ), array( 'dashicons' ), VERSION );
	wp_set_script_translations( 'og-games-editor', 'og-games' );
	register_block_type( dirname( PLUGIN_FILE ), array( 'render_callback' => __NAMESPACE__ . '\render_game_block' ) );
}

/**
 * Writes the block into a page. Until a game has been picked, only its editors see anything.
 *
 * @param array<string, mixed> $attributes The block's.
 * @return string HTML.
 */
function render_game_block( array $attributes ): string {
	if ( empty( $attributes['game'] ) ) {
		wp_enqueue_style( 'og-games' );
		return problems_html( array( __( 'No game has been picked for this block yet.', 'og-games' ) ) );
	}
	return game_html( new Embed( $attributes ), get_block_wrapper_attributes() );
}

/**
 * Tells the editor's script which games there are.
 *
 * @return void
 */
function describe_games_to_editor(): void {
	$site = array(
		'games'      => array(),
		'arcade'     => settings()['arcade'],
		'visitorUrl' => visitor_url( settings()['arcade'] ),
		'origin'     => preg_replace( '#^(\w+://[^/]+).*#', '$1', home_url() ),
	);
	foreach ( games() as $slug => $game ) {
		$site['games'][] = $game + array(
			'script'  => add_query_arg( 'ver', VERSION, asset_url( "og-$slug.full.js" ) ),
			'picture' => asset_url( "$slug.jpg" ),
		);
	}
	wp_add_inline_script( 'og-games-editor', 'window.ogGamesSite = ' . wp_json_encode( $site ) . ';', 'before' );
}

/**
 * Lets the editor ask what a page would make of its choices, so that the preview and the page can't differ.
 *
 * @return void
 */
function register_preview_route(): void {
	register_rest_route(
		'og-games/v1',
		'/preview',
		array(
			'methods'             => 'POST',
			'callback'            => fn( \WP_REST_Request $request ): Embed => new Embed( $request['choices'] ),
			'permission_callback' => fn(): bool => current_user_can( 'edit_posts' ) || current_user_can( 'edit_pages' ),
			'args'                => array(
				'choices' => array(
					'type'     => 'object',
					'required' => true,
				),
			),
		)
	);
}
