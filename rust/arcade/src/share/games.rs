//! The site's games, as `demo/src/catalogue.ts` lists them and `demo/src/text` names them.

pub struct Game {
    pub slug: &'static str,
    /// Its address within the site.
    pub page: &'static str,
    title: &'static str,
    /// By language, where that has a title of its own.
    titles: &'static [(&'static str, &'static str)],
}

static GAMES: [Game; 3] = [
    Game {
        slug: "monster-block",
        page: "",
        title: "Monster Block",
        titles: &[("zh", "怪兽街区"), ("ar", "حي الوحوش")],
    },
    Game {
        slug: "crate-shift",
        page: "crate-shift.html",
        title: "Crate Shift",
        titles: &[("zh", "推箱消消"), ("tr", "Kutu Dizmece")],
    },
    Game { slug: "mallet-ring", page: "mallet-ring.html", title: "Mallet Ring", titles: &[] },
];

impl Game {
    /// Anything may follow its name. If there is no such game, it is the front page's.
    pub fn named(text: &str) -> &'static Self {
        let text = text.to_ascii_lowercase();
        GAMES.iter().find(|game| text.starts_with(game.slug)).unwrap_or(&GAMES[0])
    }

    pub fn title(&self, language: &str) -> &'static str {
        self.titles.iter().find(|(own, _)| *own == language).map_or(self.title, |(_, title)| title)
    }
}
