//! `POST /render`

use utoipa::IntoParams;

use crate::api::board_schema::BoardBody;
use crate::api::reply::Reply;
use crate::api::upload::Upload;
use crate::api::{Problem, names};
use crate::notation::{Demands, read_board};
use crate::svg;
use crate::text::Language;

/// Laying out a jump takes about as long as writing this many path steps.
const WORK_PER_JUMP: u64 = 200;

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
struct RenderOptions {
    /// Draw an optimal route.
    #[param(required = false, default = true)]
    route: bool,
    /// The language of the title, the description and the caption.
    #[param(value_type = names::Language, inline, required = false)]
    lang: Language,
}

/// Draw the board
///
/// The picture has no script, style sheet, id or outside resource, so it can go inline in a page.
/// Each square's `rect` has `data-square`, and what belongs to the nth roll has `data-roll`.
/// `size` is at most 2,500.
#[utoipa::path(post, path = "/render", tag = "Teach", params(RenderOptions), request_body = BoardBody,
    responses((status = OK, description = "The picture", body = String, content_type = "image/svg+xml")))]
pub async fn render(upload: Upload) -> Result<Reply, Problem> {
    let query = upload.query(&["route", "lang"])?;
    let options = RenderOptions {
        route: query.flag("route")?.unwrap_or(true),
        lang: query.choice("lang")?.unwrap_or_default(),
    };
    upload
        .answer(move |text, lane| {
            let board = read_board(text, Demands::at_most(svg::MAX_SIZE))?;
            lane.afford(2 * board.size() + WORK_PER_JUMP * board.jumps().count() as u64)?;
            Ok(Reply::new("image/svg+xml", svg::draw(&board, options.route, options.lang)))
        })
        .await
}
