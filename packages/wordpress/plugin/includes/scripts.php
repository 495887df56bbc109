<?php
/**
 * The plugin's own scripts and styles. A page gets them only if it has a game.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

add_action( 'init', __NAMESPACE__ . '\register_scripts' );

/**
 * Gives the address of one of the plugin's built files.
 *
 * @param string $name Its name.
 * @return string Its address.
 */
function asset_url( string $name ): string {
	return plugins_url( "assets/$name", PLUGIN_FILE );
}

/**
 * Registers them. The plugin's script goes first, so that the arcade's tag waits to be told who is playing.
 *
 * @return void
 */
function register_scripts(): void {
	wp_register_style( 'og-games', asset_url( 'view.css' ), array(), VERSION );
	wp_register_script( 'og-games', asset_url( 'view.js' ), array(), VERSION, true );
	wp_register_script( 'og-games-arcade', asset_url( 'og-arcade.js' ), array( 'og-games' ), VERSION, true );
	foreach ( array_keys( games() ) as $slug ) {
		wp_register_script( "og-games-$slug", asset_url( "og-$slug.full.js" ), array( 'og-games-arcade' ), VERSION, true );
	}
}

/**
 * Adds to this page what a game needs.
 *
 * @param string $slug The game.
 * @return void
 */
function enqueue_game( string $slug ): void {
	wp_enqueue_style( 'og-games' );
	wp_enqueue_script( "og-games-$slug" );
}
