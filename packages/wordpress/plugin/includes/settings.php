<?php
/**
 * The page under Settings, which a site needs only if it has an arcade.
 *
 * @package OG_Games
 */

declare(strict_types=1);

namespace OG_Games;

defined( 'ABSPATH' ) || exit;

const SETTINGS        = 'og_games';
const SHORTEST_SECRET = 32;

add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );

/**
 * Reads the settings.
 *
 * @return array{arcade: string, secret: string, delete_saves: bool} The settings.
 */
function settings(): array {
	$defaults = array(
		'arcade'       => '',
		'secret'       => '',
		'delete_saves' => false,
	);
	return wp_parse_args( get_option( SETTINGS, array() ), $defaults );
}

/**
 * Registers them.
 *
 * @return void
 */
function register_settings(): void {
	register_setting( SETTINGS, SETTINGS, array( 'sanitize_callback' => __NAMESPACE__ . '\clean_settings' ) );
}

/**
 * Reads the form. An address or a secret that can't be one is refused, and the last one stays.
 *
 * @param mixed $form What was sent.
 * @return array The settings.
 */
function clean_settings( $form ): array {
	$typed  = text_of( $form['arcade'] ?? '' );
	$arcade = '' === $typed ? '' : arcade_address( $typed );
	if ( null === $arcade ) {
		/* translators: %s: What was typed. */
		add_settings_error( SETTINGS, 'arcade', text_html( sprintf( __( '“%s” is not an address such as https://arcade.example.', 'og-games' ), $typed ) ) );
	}
	$secret = is_string( $form['secret'] ?? null ) ? trim( $form['secret'] ) : '';
	if ( '' !== $secret && strlen( $secret ) < SHORTEST_SECRET ) {
		/* translators: %d: A number. */
		add_settings_error( SETTINGS, 'secret', text_html( sprintf( __( 'That can’t be the arcade’s secret, which has at least %d characters.', 'og-games' ), SHORTEST_SECRET ) ) );
		$secret = settings()['secret'];
	}
	return array(
		'arcade'       => $arcade ?? settings()['arcade'],
		'secret'       => $secret,
		// A network's sites share their users.
		'delete_saves' => ! empty( $form['delete_saves'] ) && current_user_can( 'delete_plugins' ),
	);
}

/**
 * Adds the page to the menu, and to the list of plugins.
 *
 * @return void
 */
function add_settings_page(): void {
	add_options_page( __( 'Toy Games', 'og-games' ), __( 'Toy Games', 'og-games' ), 'manage_options', 'og-games', __NAMESPACE__ . '\show_settings_page' );
	add_filter( 'plugin_action_links_' . plugin_basename( PLUGIN_FILE ), __NAMESPACE__ . '\add_settings_link' );
}

/**
 * Leads from the list of plugins to the page, which says how to begin.
 *
 * @param string[] $links The plugin's own, as HTML.
 * @return string[] The links.
 */
function add_settings_link( array $links ): array {
	$link = sprintf( '<a href="%s">%s</a>', esc_url( admin_url( 'options-general.php?page=og-games' ) ), esc_html__( 'Settings', 'og-games' ) );
	return array_merge( array( 'settings' => $link ), $links );
}

/**
 * Shows the page.
 *
 * @return void
 */
function show_settings_page(): void {
	$settings = settings();
	?>
	<div class="wrap">
		<h1><?php esc_html_e( 'Toy Games', 'og-games' ); ?></h1>
		<p><?php esc_html_e( 'To show a game, add the “Toy game” block to a post or a page, or type this shortcode:', 'og-games' ); ?> <code>[og_game game="<?php echo esc_html( array_key_first( games() ) ); ?>"]</code></p>
		<p><?php esc_html_e( 'Games work without anything on this page. An arcade is a server that you can run for leaderboards, contests and online play.', 'og-games' ); ?></p>
		<form method="post" action="options.php">
			<?php settings_fields( SETTINGS ); ?>
			<table class="form-table" role="presentation">
				<tr>
					<th scope="row"><label for="og-games-arcade"><?php esc_html_e( 'Arcade’s address', 'og-games' ); ?></label></th>
					<td>
						<input id="og-games-arcade" name="og_games[arcade]" type="text" inputmode="url" class="regular-text" autocomplete="off" placeholder="https://arcade.example" value="<?php echo esc_attr( $settings['arcade'] ); ?>">
						<p class="description"><?php esc_html_e( 'Every game on this site uses it, unless its block names another.', 'og-games' ); ?></p>
					</td>
				</tr>
				<tr>
					<th scope="row"><label for="og-games-secret"><?php esc_html_e( 'Arcade’s secret', 'og-games' ); ?></label></th>
					<td>
						<input id="og-games-secret" name="og_games[secret]" type="password" class="regular-text" autocomplete="new-password" value="<?php echo esc_attr( htmlspecialchars( $settings['secret'] ) ); ?>">
						<p class="description"><?php esc_html_e( 'This is the arcade’s ARCADE_JWT_SECRET. With it, signed-in users are on the leaderboard under their display names, and can enter contests that are for accounts only. Without it they play as guests, under made-up names.', 'og-games' ); ?></p>
					</td>
				</tr>
				<?php if ( current_user_can( 'delete_plugins' ) ) : ?>
					<tr>
						<th scope="row"><?php esc_html_e( 'Deleting the plugin', 'og-games' ); ?></th>
						<td>
							<label><input name="og_games[delete_saves]" type="checkbox" <?php checked( $settings['delete_saves'] ); ?>> <?php esc_html_e( 'Also delete every user’s saved progress', 'og-games' ); ?></label>
						</td>
					</tr>
				<?php endif; ?>
			</table>
			<?php submit_button(); ?>
		</form>
	</div>
	<?php
}
