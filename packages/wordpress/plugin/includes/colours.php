<?php
/**
 * Reads colours, and chooses text that can be read on them.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

/** Below this relative luminance, white text has more contrast than black. */
const DARK_BELOW = 0.179;

/**
 * Reads a colour's code, with or without its #, or its rgb().
 *
 * @param string $text As it was typed.
 * @return string|null As #rrggbb.
 */
function hex_colour( string $text ): ?string {
	if ( preg_match( '/^rgb\( ?(\d+)[, ]+(\d+)[, ]+(\d+) ?\);?$/i', $text, $rgb ) ) {
		$text = sprintf( '%02x%02x%02x', $rgb[1], $rgb[2], $rgb[3] );
		return 6 === strlen( $text ) ? "#$text" : null;
	}
	$hex = sanitize_hex_color( '#' . strtolower( trim( $text, '#; ' ) ) );
	return $hex ? preg_replace( '/^#(.)(.)(.)$/', '#$1$1$2$2$3$3', $hex ) : null;
}

/**
 * Says whether a colour needs light text, by WCAG's relative luminance.
 *
 * @param string $hex As #rrggbb.
 * @return bool Whether it is dark.
 */
function is_dark( string $hex ): bool {
	[ $red, $green, $blue ] = array_map(
		fn( int $part ): float => $part <= 10 ? $part / 255 / 12.92 : ( ( $part / 255 + 0.055 ) / 1.055 ) ** 2.4,
		sscanf( $hex, '#%2x%2x%2x' )
	);
	return 0.2126 * $red + 0.7152 * $green + 0.0722 * $blue < DARK_BELOW;
}

/**
 * Chooses the colour of text.
 *
 * @param string $hex What the text lies on, as #rrggbb.
 * @return string White or black.
 */
function text_on( string $hex ): string {
	return is_dark( $hex ) ? '#ffffff' : '#000000';
}

/**
 * Chooses a colour for the panels that lie on a background, which suits it and takes the same text.
 *
 * @param string $hex The background, as #rrggbb.
 * @return string As #rrggbb.
 */
function panel_on( string $hex ): string {
	[ $grey, $share ] = is_dark( $hex ) ? array( 64, 0.5 ) : array( 255, 0.8 );
	return vsprintf(
		'#%02x%02x%02x',
		array_map( fn( int $part ): int => (int) round( $part + ( $grey - $part ) * $share ), sscanf( $hex, '#%2x%2x%2x' ) )
	);
}
