<?php
/**
 * Reads values as people type and paste them.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

/**
 * Gives the plain text of a value. Both editors store text with HTML's entities in it.
 *
 * @param mixed $value An attribute of a block or a shortcode.
 * @return string With no spaces round it.
 */
function text_of( $value ): string {
	$text = html_entity_decode( is_scalar( $value ) ? (string) $value : '', ENT_QUOTES | ENT_HTML5, 'UTF-8' );
	return trim( (string) preg_replace( '/[\s\x{200B}\x{FEFF}]+/u', ' ', $text ) );
}

/**
 * Makes names comparable, whatever their case, spaces and hyphens.
 *
 * @param string $name As it was typed.
 * @return string Its letters and digits, in lower case.
 */
function letters_of( string $name ): string {
	return (string) preg_replace( '/[^a-z0-9]/', '', strtolower( $name ) );
}

/**
 * Reads an arcade's address. That of its admin page or of a script will do, and so will the lines that it gives to paste.
 *
 * @param string $text As it was typed.
 * @return string|null The address, which ends in a slash.
 */
function arcade_address( string $text ): ?string {
	if ( preg_match( '/\bsrc="([^"]+)"/', $text, $pasted ) ) {
		$text = $pasted[1];
	}
	if ( ! preg_match( '#^[a-z]+://#i', $text ) ) {
		$text = ltrim( $text, '/' );
		$text = ( preg_match( '/^(localhost|127\.0\.0\.1)(:|\/|$)/i', $text ) ? 'http://' : 'https://' ) . $text;
	}
	$host = '(?:[\pL\pN_-]+\.)+[\pL\pN-]+|localhost|\[[0-9a-f:]+\]';
	if ( ! preg_match( "#^(https?://(?:$host)(?::\d{1,5})?)(/[\w.~%/-]*)?(?:[?\#].*)?$#iu", $text, $parts ) ) {
		return null;
	}
	return trailingslashit( strtolower( $parts[1] ) . preg_replace( '#/(admin/?|[^/]+\.(js|html))$#i', '', $parts[2] ?? '' ) );
}

/**
 * Reads a contest's id, alone, in the lines that the arcade's admin page gives to paste, or in that page's address.
 *
 * @param string $text As it was typed.
 * @return string|null The id.
 */
function contest_id( string $text ): ?string {
	return preg_match( '/^(?|\W*([a-z0-9]{1,40})\W*|.*\bcontest="([a-z0-9]{1,40})".*|.*#\/?contests\/([a-z0-9]{1,40})\b.*)$/iu', $text, $found ) ? strtolower( $found[1] ) : null;
}
