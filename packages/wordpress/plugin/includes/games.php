<?php
/**
 * The games that the plugin has. The build lists them in games.json.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

/**
 * Lists the games.
 *
 * @return array<string, array{slug: string, title: string, about: string, modes: string[], hasMascot: bool}> By slug.
 */
function games(): array {
	static $games = null;

	$games ??= wp_json_file_decode( dirname( __DIR__ ) . '/games.json', array( 'associative' => true ) );
	return $games;
}

/**
 * Finds a game by its slug, its title or its tag.
 *
 * @param string $name As it was typed.
 * @return array|null The game, if there is one of that name.
 */
function find_game( string $name ): ?array {
	foreach ( games() as $slug => $game ) {
		if ( in_array( letters_of( $name ), array( letters_of( $slug ), letters_of( "og-$slug" ) ), true ) ) {
			return $game;
		}
	}
	return null;
}
