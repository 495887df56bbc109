//! A contest's standings and winners, for a spreadsheet. The translations are model-written.

use super::contest::Contest;
use super::managing::deed;
use super::roll::{self, Row};
use super::winners::{Draw, Winner};
use crate::arcade::Shared;
use crate::http::{Params, Segment};
use crate::refusal::Answer;
use crate::sheet::{self, Cell, Language, Words};
use crate::staff::Staff;
use axum::extract::State;
use axum::response::Response;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};

const BATCH: usize = 256;
/// The top scores among the winners go down to this place, or to as many places as the draw picks.
const TOP_PLACES: i64 = 10;

const PLACE: Words = ["Place", "名次", "Sıra", "Platz", "Puesto", "Posizione", "المركز"];
const NAME: Words = ["Name", "名字", "Ad", "Name", "Nombre", "Nome", "الاسم"];
const SCORE: Words = ["Score", "分数", "Puan", "Punkte", "Puntos", "Punteggio", "النتيجة"];
const ADDRESS: Words = ["Email", "电子邮箱", "E-posta", "E-Mail", "Correo", "Email", "البريد الإلكتروني"];
const MEDAL: Words = ["Medal", "奖牌", "Madalya", "Medaille", "Medalla", "Medaglia", "ميدالية"];
const FLAGGED: Words = [
    "Worth a look",
    "值得查看",
    "Bakmaya değer",
    "Einen Blick wert",
    "Para revisar",
    "Da controllare",
    "يستحق المراجعة",
];
const CONSENTED: Words = [
    "Consented at (UTC)",
    "同意时间（UTC）",
    "Onay zamanı (UTC)",
    "Zugestimmt am (UTC)",
    "Consentimiento (UTC)",
    "Consenso dato il (UTC)",
    "وقت الموافقة (UTC)",
];
const PRESENT_TERMS: Words = [
    "To the present terms",
    "同意的是现行条款",
    "Güncel koşullara",
    "Den jetzigen Bedingungen",
    "A las condiciones actuales",
    "Alle condizioni attuali",
    "على الشروط الحالية",
];
const PLAYER: Words =
    ["Player id", "玩家编号", "Oyuncu kimliği", "Spieler-ID", "Id del jugador", "Id del giocatore", "معرّف اللاعب"];
const LIST: Words = ["List", "名单", "Liste", "Liste", "Lista", "Elenco", "القائمة"];
const LOT: Words = ["Lot", "抽奖号", "Kura numarası", "Los", "Boleto", "Biglietto", "رقم القرعة"];
const NOTE: Words = ["Note", "备注", "Not", "Hinweis", "Nota", "Nota", "ملاحظة"];
const TOP_SCORE: Words =
    ["Top score", "最高分", "En yüksek puan", "Bestenliste", "Mejor puntuación", "Miglior punteggio", "أعلى النتائج"];
const WINNER: Words = ["Winner", "中奖者", "Kazanan", "Gewinner", "Ganador", "Vincitore", "فائز"];
const RESERVE: Words = ["Reserve", "候补", "Yedek", "Ersatz", "Suplente", "Riserva", "احتياطي"];
const BANNED: Words = ["Banned", "已封禁", "Yasaklı", "Gesperrt", "Vetado", "Bandito", "محظور"];
const GONE: Words = [
    "Erased or withdrawn",
    "已删除或已退出",
    "Silindi ya da çekildi",
    "Gelöscht oder zurückgezogen",
    "Borrado o retirado",
    "Cancellato o ritirato",
    "مُحي أو انسحب",
];

/// Every entrant with their address, as CSV
///
/// It is a line in the log. A long file is read as it is sent, so take the last one once the contest is final.
#[utoipa::path(get, path = "/admin/contests/{id}/standings.csv", operation_id = "standings_csv",
    security(("admin" = [])), params(("id" = String, Path), Language),
    responses((status = 200, description = "The file", content_type = "text/csv", body = String)))]
pub async fn standings(
    State(arcade): State<Shared>,
    staff: Staff,
    Segment(id): Segment,
    Params(language): Params<Language>,
) -> Answer<Response> {
    let contest = open(arcade, &staff, &id).await?;
    let line = |row: Row| {
        vec![
            row.place.map_or(Cell::Empty, Cell::Number),
            Cell::Text(row.player.name),
            row.place.map_or(Cell::Empty, |_| Cell::Number(row.score)),
            Cell::Text(row.address),
            Cell::YesOrNo(row.has_medal),
            Cell::YesOrNo(row.is_flagged),
            Cell::Moment(row.consented_at),
            Cell::YesOrNo(row.has_present_terms),
            Cell::Text(row.player.id),
        ]
    };
    let lines = batches(arcade, contest, |_| true).map_ok(move |rows| rows.into_iter().map(line).collect());
    let headings = [PLACE, NAME, SCORE, ADDRESS, MEDAL, FLAGGED, CONSENTED, PRESENT_TERMS, PLAYER];
    sheet::download(&format!("standings-{id}"), language, &headings, lines).await
}

/// The draw's winners and reserves, and then the top scores, as CSV
///
/// It is a line in the log. The top scores go down to the tenth place, or to as many places as the draw picks.
#[utoipa::path(get, path = "/admin/contests/{id}/winners.csv", operation_id = "winners_csv",
    security(("admin" = [])), params(("id" = String, Path), Language),
    responses((status = 200, description = "The file", content_type = "text/csv", body = String)))]
pub async fn winners(
    State(arcade): State<Shared>,
    staff: Staff,
    Segment(id): Segment,
    Params(language): Params<Language>,
) -> Answer<Response> {
    let contest = open(arcade, &staff, &id).await?;
    let draw = Draw::find(&mut arcade.database.read().await?, &contest).await?;
    let drawn = draw.into_iter().flat_map(|Draw { winners, reserves, .. }| {
        winners.into_iter().map(|it| (WINNER, it)).chain(reserves.into_iter().map(|it| (RESERVE, it)))
    });
    let drawn = Vec::from_iter((1..).zip(drawn).map(|(place, (list, winner))| drawn_line(list, place, winner)));
    let last_place = contest.plan.winners.max(TOP_PLACES);
    let top = batches(arcade, contest, move |row| row.place.is_some_and(|place| place <= last_place));
    let lines = stream::iter([Ok(drawn)]).chain(top.map_ok(|rows| rows.into_iter().map(top_line).collect()));
    sheet::download(&format!("winners-{id}"), language, &[LIST, PLACE, NAME, SCORE, ADDRESS, LOT, NOTE, PLAYER], lines)
        .await
}

/// No address leaves unless the log has taken its line.
async fn open(arcade: Shared, staff: &Staff, id: &str) -> Answer<Contest> {
    let mut transaction = arcade.database.write().await?;
    let contest = Contest::find(&mut transaction, id).await?;
    staff.record(&mut transaction, deed(&contest, "download")).await?;
    transaction.commit().await?;
    Ok(contest)
}

/// The roll, for as long as its rows are wanted.
fn batches(
    arcade: Shared,
    contest: Contest,
    is_wanted: impl Fn(&Row) -> bool + Copy + Send + Sync + 'static,
) -> impl Stream<Item = Answer<Vec<Row>>> + Send {
    stream::try_unfold((contest, Some(roll::START)), move |(contest, from)| async move {
        let Some(from) = from else { return Ok(None) };
        let mut rows = roll::after(&mut arcade.database.read().await?, &contest, &from, BATCH).await?;
        rows.retain(is_wanted);
        let next = rows.get(BATCH - 1).map(|row| row.position.clone());
        Ok(Some((rows, (contest, next))))
    })
}

fn top_line(row: Row) -> Vec<Cell> {
    vec![
        Cell::Words(TOP_SCORE),
        row.place.map_or(Cell::Empty, Cell::Number),
        Cell::Text(row.player.name),
        Cell::Number(row.score),
        Cell::Text(row.address),
        Cell::Empty,
        if row.is_flagged { Cell::Words(FLAGGED) } else { Cell::Empty },
        Cell::Text(row.player.id),
    ]
}

fn drawn_line(list: Words, place: i64, Winner { lot, player, address, is_banned, .. }: Winner) -> Vec<Cell> {
    let note = if player.is_none() { Some(GONE) } else { is_banned.then_some(BANNED) };
    let (id, name) = player.map(|player| (player.id, player.name)).unwrap_or_default();
    vec![
        Cell::Words(list),
        Cell::Number(place),
        Cell::Text(name),
        Cell::Empty,
        Cell::Text(address.unwrap_or_default()),
        Cell::Text(lot),
        note.map_or(Cell::Empty, Cell::Words),
        Cell::Text(id),
    ]
}
