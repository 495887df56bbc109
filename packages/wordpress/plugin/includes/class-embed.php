<?php
/**
 * Turns what an author chose into what a game is given.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

/**
 * One game on a page. A choice that can't be used is left out and explained, and the game plays without it.
 */
final class Embed {

	/**
	 * The block's own names for the modes.
	 */
	private const ALIASES = array(
		'dailychallenge' => 'daily',
		'freeplay'       => 'random',
	);

	/**
	 * The game's slug, or nothing if there is no such game.
	 *
	 * @var string
	 */
	public string $game = '';

	/**
	 * The attributes of the game's element.
	 *
	 * @var array<string, string>
	 */
	public array $attributes = array();

	/**
	 * The custom properties that colour the game and the arcade's dialog.
	 *
	 * @var array<string, string>
	 */
	public array $colours = array();

	/**
	 * Where the logo and the mascot can be fetched.
	 *
	 * @var array<string, string[]>
	 */
	public array $media = array();

	/**
	 * The arcade's address, or nothing.
	 *
	 * @var string
	 */
	public string $arcade = '';

	/**
	 * The contest's id, or nothing.
	 *
	 * @var string
	 */
	public string $contest = '';

	/**
	 * What the author should mend, by the choice that it is about.
	 *
	 * @var array<string, string>
	 */
	public array $problems = array();

	/**
	 * The choices that aren't empty, as plain text.
	 *
	 * @var array<string, string>
	 */
	private array $choices;

	/**
	 * Reads the choices.
	 *
	 * @param array<string, mixed> $choices Named as the block's attributes are.
	 */
	public function __construct( array $choices ) {
		$this->choices = array_filter( array_map( __NAMESPACE__ . '\text_of', $choices ), 'strlen' );

		$game = find_game( $this->choices['game'] ?? array_key_first( games() ) );
		if ( ! $game ) {
			/* translators: 1: What was typed. 2: A list of names. */
			$this->refuse( 'game', __( 'There is no game called “%1$s”. Choose %2$s.', 'og-games' ), array_keys( games() ) );
			return;
		}

		$this->game = $game['slug'];
		$this->read_mode( $game['modes'] );
		$this->read_colours();
		$this->read_brand( $game );
		$this->read_arcade( $game );
	}

	/**
	 * Notes that a choice can't be used.
	 *
	 * @param string   $name    The choice.
	 * @param string   $message With a place for what was typed, and one for what could be.
	 * @param string[] $options What could be typed.
	 * @return void
	 */
	private function refuse( string $name, string $message, array $options = array() ): void {
		$this->problems[ $name ] = sprintf( $message, $this->choices[ $name ], implode( ', ', $options ) );
	}

	/**
	 * Reads a choice among words.
	 *
	 * @param string   $name    The choice.
	 * @param string[] $options The words, with the default first.
	 * @return string One of them.
	 */
	private function one_of( string $name, array $options ): string {
		$word = letters_of( $this->choices[ $name ] ?? $options[0] );
		$word = self::ALIASES[ $word ] ?? $word;
		if ( in_array( $word, $options, true ) ) {
			return $word;
		}
		/* translators: 1: What was typed. 2: A list of words. */
		$this->refuse( $name, __( 'This game has no “%1$s”. Choose one of these: %2$s.', 'og-games' ), $options );
		return $options[0];
	}

	/**
	 * Reads the mode.
	 *
	 * @param string[] $modes Those that the game has.
	 * @return void
	 */
	private function read_mode( array $modes ): void {
		$mode = $this->one_of( 'mode', $modes );

		$this->attributes += 'daily' === $mode ? array( 'daily' => 'local' ) : array( 'mode' => $mode );
	}

	/**
	 * Reads the colours. Text is always given one that can be read on them.
	 *
	 * @return void
	 */
	private function read_colours(): void {
		$theme      = $this->one_of( 'theme', array( 'light', 'dark' ) );
		$buttons    = $this->colour( 'buttons' );
		$highlights = $this->colour( 'highlights' );
		$background = $this->colour( 'background' );

		if ( $buttons ) {
			$this->colours['--og-primary'] = $buttons;
		}
		if ( $highlights ) {
			$this->colours['--og-accent'] = $highlights;
		}
		if ( $background ) {
			$this->colours['--og-bg']      = $background;
			$this->colours['--og-surface'] = panel_on( $background );
			$this->colours['--og-text']    = text_on( $background );

			$theme = is_dark( $background ) ? 'dark' : 'light';
		}
		// Unless it is told otherwise, a game writes on its highlights in the colour that it has for its buttons.
		$lettering = array_filter(
			array(
				'on-primary' => $buttons ? text_on( $buttons ) : null,
				'on-accent'  => $highlights || $buttons ? text_on( $highlights ?? '#ffffff' ) : null,
			)
		);
		foreach ( $lettering as $name => $colour ) {
			$this->colours[ "--og-{$this->game}-$name" ] = $colour;
			$this->colours[ "--og-arcade-$name" ]        = $colour;
		}
		$this->attributes['theme'] = $theme;
	}

	/**
	 * Reads one colour.
	 *
	 * @param string $name The choice.
	 * @return string|null As #rrggbb.
	 */
	private function colour( string $name ): ?string {
		$colour = hex_colour( $this->choices[ $name ] ?? '' );
		if ( ! $colour && isset( $this->choices[ $name ] ) ) {
			/* translators: %s: What was typed. */
			$this->refuse( $name, __( '“%s” is not a colour’s code. Write one such as #0a7d55.', 'og-games' ) );
		}
		return $colour;
	}

	/**
	 * Reads the sponsor's name, the logo and the mascot.
	 *
	 * @param array $game The game.
	 * @return void
	 */
	private function read_brand( array $game ): void {
		if ( isset( $this->choices['sponsor'] ) ) {
			$this->attributes['sponsor'] = $this->choices['sponsor'];
		}
		$this->read_file(
			'logo',
			__( 'The logo is not in the media library. It may have been deleted.', 'og-games' ),
			__( 'The logo must be a picture, such as a PNG, a JPEG or a WebP.', 'og-games' )
		);

		if ( ! isset( $this->choices['mascot'] ) ) {
			return;
		}
		if ( ! $game['hasMascot'] ) {
			$this->refuse( 'mascot', __( 'This game has no mascot.', 'og-games' ) );
			return;
		}
		$this->read_file(
			'mascot',
			__( 'The mascot is not in the media library. It may have been deleted.', 'og-games' ),
			__( 'The mascot must be a 3D model in a GLB file.', 'og-games' )
		);
		if ( isset( $this->choices['mascotName'] ) ) {
			$this->attributes['mascot-name'] = $this->choices['mascotName'];
		}
		$turn = str_replace( array( '−', '–', '°', ' ' ), array( '-', '-', '', '' ), $this->choices['mascotTurn'] ?? '0' );
		if ( is_numeric( $turn ) ) {
			$this->attributes['mascot-turn'] = $turn;
		} else {
			/* translators: %s: What was typed. */
			$this->refuse( 'mascotTurn', __( '“%s” is not a number of degrees to turn the mascot, such as -90.', 'og-games' ) );
		}
	}

	/**
	 * Reads a choice from the media library.
	 *
	 * @param string $name       The choice.
	 * @param string $if_missing What to say if the library hasn't got it.
	 * @param string $if_wrong   What to say if it is another kind of file.
	 * @return void
	 */
	private function read_file( string $name, string $if_missing, string $if_wrong ): void {
		if ( ! isset( $this->choices[ $name ] ) ) {
			return;
		}
		$id = find_attachment( $this->choices[ $name ] );
		if ( $id && in_array( get_post_mime_type( $id ), MEDIA_TYPES[ $name ], true ) ) {
			$this->media[ $name ] = media_addresses( $id );
		} elseif ( ! $id && ! is_numeric( $this->choices[ $name ] ) ) {
			/* translators: %s: What was typed. */
			$this->refuse( $name, __( '“%s” is not in the media library. Give the File URL that the library shows for the file.', 'og-games' ) );
		} else {
			$this->problems[ $name ] = $id ? $if_wrong : $if_missing;
		}
	}

	/**
	 * Reads the arcade and the contest.
	 *
	 * @param array $game The game.
	 * @return void
	 */
	private function read_arcade( array $game ): void {
		$typed = $this->choices['arcade'] ?? settings()['arcade'];
		// The lines of a contest say where its arcade is, and so does the address of its admin page.
		if ( '' === $typed && preg_match( '#://#', $this->choices['contest'] ?? '' ) ) {
			$typed = arcade_address( $this->choices['contest'] ) ?? '';
		}
		if ( '' !== $typed && 'none' !== strtolower( $typed ) ) {
			$this->arcade = arcade_address( $typed ) ?? '';
			if ( ! $this->arcade ) {
				/* translators: %s: What was typed. */
				$this->refuse( 'arcade', __( '“%s” is not an address such as https://arcade.example.', 'og-games' ) );
			}
		}

		if ( ! isset( $this->choices['contest'] ) ) {
			return;
		}
		$contest = contest_id( $this->choices['contest'] );
		if ( ! $contest ) {
			/* translators: %s: What was typed. */
			$this->refuse( 'contest', __( '“%s” is not a contest’s id. The arcade’s admin page gives one such as 4k7m2q9x.', 'og-games' ) );
		} elseif ( ! in_array( 'daily', $game['modes'], true ) ) {
			$this->refuse( 'contest', __( 'This game has no contests.', 'og-games' ) );
		} elseif ( ! $this->arcade ) {
			$this->refuse( 'contest', __( 'A contest needs the address of its arcade.', 'og-games' ) );
		} elseif ( 'levels' === ( $this->attributes['mode'] ?? '' ) ) {
			$this->refuse( 'contest', __( 'Levels don’t count for a contest. Choose the daily mode.', 'og-games' ) );
		} else {
			$this->contest = $contest;
		}
	}
}
