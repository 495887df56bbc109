<?php
/**
 * Finds a logo or a mascot in the media library, and gives it to a game.
 *
 * A game must read the file's bytes, which a browser forbids when the page is in a sandbox, or the media are on a CDN
 * that sends no CORS header. So each file has a second address, at which the plugin sends it with that header.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const MASCOT_TYPE = 'model/gltf-binary';
const MEDIA_TYPES = array(
	'logo'   => array( 'image/png', 'image/jpeg', 'image/webp', 'image/avif', 'image/gif', 'image/svg+xml' ),
	'mascot' => array( MASCOT_TYPE ),
);

add_action( 'wp_ajax_og_games_media', __NAMESPACE__ . '\send_media' );
add_action( 'wp_ajax_nopriv_og_games_media', __NAMESPACE__ . '\send_media' );

/**
 * Finds an attachment.
 *
 * @param string $text Its id, or the address of it or of one of its sizes.
 * @return int Its id, or 0.
 */
function find_attachment( string $text ): int {
	if ( preg_match( '/^\d+$/', $text ) ) {
		return 'attachment' === get_post_type( (int) $text ) && 'trash' !== get_post_status( (int) $text ) ? (int) $text : 0;
	}
	// Whatever its host, what follows the uploads folder is the name that WordPress has for it.
	$folder = basename( wp_get_upload_dir()['baseurl'] );
	$name   = preg_replace( '#^.*/' . preg_quote( $folder, '#' ) . '/|[?\#].*$#', '', rawurldecode( $text ) );
	$whole  = preg_replace( '/-\d+x\d+(\.\w+)$/', '$1', $name );
	foreach ( array( $name, $whole, preg_replace( '/\.\w+$/', '-scaled$0', $whole ) ) as $candidate ) {
		$id = attachment_url_to_postid( $candidate );
		if ( $id ) {
			return $id;
		}
	}
	return 0;
}

/**
 * Proves that a page of this site shows the attachment, so that nobody can list the library by counting.
 *
 * @param int $id The attachment.
 * @return string The proof.
 */
function media_key( int $id ): string {
	return wp_hash( "og-games-media-$id" );
}

/**
 * Lists where a file can be fetched.
 *
 * @param int $id The attachment.
 * @return string[] The addresses, in the order in which to try them.
 */
function media_addresses( int $id ): array {
	$query = array(
		'action' => 'og_games_media',
		'id'     => $id,
		'key'    => media_key( $id ),
	);
	return array( wp_get_attachment_url( $id ), add_query_arg( $query, admin_url( 'admin-ajax.php', 'relative' ) ) );
}

/**
 * Sends a file to any origin. It goes as a download in a sandbox, so an SVG's scripts can never run as this site.
 *
 * @return void
 */
function send_media(): void {
	$id   = (int) filter_input( INPUT_GET, 'id', FILTER_VALIDATE_INT );
	$type = get_post_mime_type( $id );
	$path = (string) get_attached_file( $id );

	$is_ours = hash_equals( media_key( $id ), (string) filter_input( INPUT_GET, 'key' ) )
		&& in_array( $type, array_merge( ...array_values( MEDIA_TYPES ) ), true );
	if ( ! $is_ours || ! is_file( $path ) ) {
		wp_die( '', '', 404 );
	}

	header_remove( 'Expires' );
	header_remove( 'Access-Control-Allow-Credentials' );
	header( 'Access-Control-Allow-Origin: *' );
	header( 'Cache-Control: public, max-age=3600' );
	header( 'Content-Disposition: attachment' );
	header( "Content-Security-Policy: sandbox; default-src 'none'" );
	header( "Content-Type: $type" );
	// phpcs:ignore WordPress.WP.AlternativeFunctions.file_system_read_readfile -- WP_Filesystem can't stream.
	readfile( $path );
	exit;
}
