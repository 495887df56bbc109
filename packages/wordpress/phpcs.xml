<?xml version="1.0"?>
<ruleset name="Toy Games">
	<description>The whole of the WordPress Coding Standards, with strict types.</description>
	<file>plugin</file>
	<arg name="extensions" value="php"/>
	<config name="text_domain" value="og-games"/>
	<config name="minimum_supported_wp_version" value="6.1"/>

	<rule ref="WordPress"/>
	<rule ref="WordPress.NamingConventions.PrefixAllGlobals">
		<properties>
			<property name="prefixes" type="array">
				<element value="og_games"/>
			</property>
		</properties>
	</rule>
	<rule ref="Generic.PHP.RequireStrictTypes"/>
</ruleset>
