<?php
/**
 * The shortcode, [og_game], which takes what the block does.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const SHORTCODE = 'og_game';

add_shortcode( SHORTCODE, __NAMESPACE__ . '\render_shortcode' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_as_typed', 10, 4 );
add_filter( 'the_content', __NAMESPACE__ . '\mend_shortcode_names', 9 );
add_filter( 'widget_text_content', __NAMESPACE__ . '\mend_shortcode_names', 9 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\mend_shortcode_names', 9 );

/**
 * WordPress knows a shortcode only by its exact name, so this mends its capitals, its hyphen and the spaces round it.
 *
 * @param mixed $content HTML.
 * @return mixed The HTML.
 */
function mend_shortcode_names( $content ) {
	$space = '(?:\s|\xC2\xA0|&nbsp;)';
	return is_string( $content ) ? preg_replace( "/(?<!\\[)\\[{$space}*+og[_-]game(?:{$space}++|(?=\\]))/i", '[' . SHORTCODE . ' ', $content ) : $content;
}

/**
 * Reads a shortcode's settings. WordPress would split a value that is in curly quotes, or in none, at its spaces.
 *
 * @param string $text All that follows the shortcode's name.
 * @return array<string, string> By name. Words before the first name are the game's.
 */
function read_shortcode( string $text ): array {
	$quote   = '(?:["\'“”„‘’«»′″]|&(?:quot|[lr][sd]quo|#82(?:1[67]|2[012]|4[23]));)';
	$end     = '(?=[\s,]+[\w-]+\s*=|[\s,]*$)';
	$setting = "/(?:^\s*|[\s,]+)([\w-]+)\s*=\s*(?|\"([^\"]*)\"$end|'([^']*)'$end|$quote(.*?)$quote$end|(.*?)$end)/su";

	$text = str_replace( array( '&nbsp;', '<br />' ), ' ', $text );
	// A word processor turns an address into a link, and the editor keeps that and any bold type.
	$text = (string) preg_replace( '#</?(?:a|b|i|u|em|strong|span|mark|code)(?:\s[^>]*)?>#i', '', $text );
	// The next setting may follow a closing quote with no space.
	$text = (string) preg_replace( '/=\s*(?:"[^"]*"|[“”][^“”]*[“”])(?=[\w-]+\s*=)/u', '$0 ', $text );

	preg_match_all( $setting, $text, $found );
	return array_merge( array( 'game' => preg_split( $setting, $text )[0] ?? '' ), array_combine( $found[1], $found[2] ) );
}

/**
 * Gives the shortcode its settings as they were typed.
 *
 * @param string|false $html       What another filter has made of it, if anything.
 * @param string       $name       The shortcode's name.
 * @param mixed        $attributes As WordPress read them.
 * @param string[]     $parts      The shortcode's parts, of which the fourth has its settings.
 * @return string|false HTML, for this plugin's shortcode.
 */
function render_as_typed( $html, string $name, $attributes, array $parts ) {
	return SHORTCODE === $name && false === $html ? render_shortcode( read_shortcode( $parts[3] ) ) : $html;
}

/**
 * Writes the shortcode's game into a page.
 *
 * @param array|string $attributes The shortcode's. With none, an older WordPress gives an empty string.
 * @return string HTML.
 */
function render_shortcode( $attributes ): string {
	$names = array_keys( \WP_Block_Type_Registry::get_instance()->get_registered( BLOCK )->attributes );
	$names = array_combine( array_map( __NAMESPACE__ . '\letters_of', $names ), $names );

	$choices = array();
	$unknown = array();
	foreach ( is_array( $attributes ) ? $attributes : array() as $name => $value ) {
		if ( isset( $names[ letters_of( (string) $name ) ] ) ) {
			$choices[ $names[ letters_of( (string) $name ) ] ] = $value;
		} else {
			/* translators: %s: What was typed. */
			$unknown[] = sprintf( __( 'The shortcode has no setting called “%s”.', 'og-games' ), $name );
		}
	}

	$embed           = new Embed( $choices );
	$embed->problems = array_merge( $embed->problems, $unknown );

	$align = letters_of( $choices['align'] ?? '' );
	$class = 'wp-block-og-games-game' . ( in_array( $align, array( 'wide', 'full' ), true ) ? " align$align" : '' );
	return game_html( $embed, 'class="' . esc_attr( $class ) . '"' );
}
