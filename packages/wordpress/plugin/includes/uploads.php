<?php
/**
 * Lets the media library take a mascot's GLB file.
 *
 * A GLB is data that no browser or server runs. An SVG can hold scripts, so whether to take those is left to the site.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

// Before a network's own list of types, which then still has the last word.
add_filter( 'upload_mimes', __NAMESPACE__ . '\allow_glb', 9 );
add_filter( 'wp_check_filetype_and_ext', __NAMESPACE__ . '\recognise_glb', 10, 4 );
add_filter( 'wp_handle_upload_prefilter', __NAMESPACE__ . '\explain_false_glb' );

/**
 * Adds GLB to the types that may be uploaded.
 *
 * @param array<string, string> $types By extension.
 * @return array<string, string> The same, with GLB.
 */
function allow_glb( array $types ): array {
	return array_merge( $types, array( 'glb' => MASCOT_TYPE ) );
}

/**
 * Says whether a file begins as a GLB of version 2 does, and is as long as it says.
 *
 * @param string $path The file.
 * @return bool Whether it is one.
 */
function is_glb( string $path ): bool {
	// phpcs:ignore WordPress.WP.AlternativeFunctions.file_get_contents_file_get_contents -- The file is local.
	return is_file( $path ) && file_get_contents( $path, false, null, 0, 12 ) === pack( 'a4VV', 'glTF', 2, filesize( $path ) );
}

/**
 * Judges a .glb by its content. Many servers' PHP doesn't know the type, and WordPress would refuse the file.
 *
 * @param array       $verdict What WordPress made of it.
 * @param string|null $path    The file.
 * @param string|null $name    Its name.
 * @param mixed       $types   The types that are allowed here, if they aren't the usual ones.
 * @return array The verdict.
 */
function recognise_glb( array $verdict, ?string $path, ?string $name, $types ): array {
	$named = wp_check_filetype( (string) $name, $types );
	if ( MASCOT_TYPE !== $named['type'] ) {
		return $verdict;
	}
	return array_merge( $verdict, is_glb( (string) $path ) ? $named : array_fill_keys( array( 'ext', 'type' ), false ) );
}

/**
 * Gives the true cause when a .glb is refused, where WordPress would say that the type isn't allowed.
 *
 * @param array $file An upload, as PHP describes it.
 * @return array The same, with any error.
 */
function explain_false_glb( array $file ): array {
	if ( empty( $file['error'] ) && MASCOT_TYPE === wp_check_filetype( $file['name'] )['type'] && ! is_glb( $file['tmp_name'] ) ) {
		$file['error'] = __( 'This file is cut short, or is not a GLB. Export the model again as “glTF Binary (.glb)”.', 'og-games' );
	}
	return $file;
}
