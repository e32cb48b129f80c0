//! The rows that `rate` prints: as an aligned table, JSON or CSV.

use serde::Serialize;

use crate::{
    analysis::{Shape, Survey},
    maze::{Maze, Tile},
    rating::Rating,
};

/// A file that cannot be read has only its name and its verdict.
#[derive(Clone, Default, Serialize)]
pub(super) struct RatedRow {
    file: String,
    verdict: String,
    width: Option<i32>,
    height: Option<i32>,
    pills: Option<usize>,
    ghosts: Option<usize>,
    open_cells: Option<usize>,
    junctions: Option<usize>,
    bends: Option<usize>,
    loops: Option<usize>,
    dead_ends: Option<usize>,
    choke_points: Option<usize>,
    longest_corridor: Option<usize>,
    games: Option<u32>,
    difficulty: Option<f64>,
    margin: Option<f64>,
    win_rate: Option<f64>,
    pills_eaten: Option<f64>,
    #[serde(skip)]
    deaths: Vec<(i32, i32, u32)>,
}

fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}

impl RatedRow {
    pub(super) fn new(file: String, verdict: String) -> Self {
        Self { file, verdict, ..Self::default() }
    }

    pub(super) fn with_maze(self, maze: &Maze) -> Self {
        let shape = Shape::of(&Survey::of(maze));
        Self {
            width: Some(maze.grid.size().width()),
            height: Some(maze.grid.size().height()),
            pills: Some(maze.grid.count(Tile::is_pill)),
            ghosts: Some(maze.speeds.len() + maze.ghost_starts().len()),
            open_cells: Some(shape.open_cells),
            junctions: Some(shape.junctions),
            bends: Some(shape.bends),
            loops: Some(shape.loops),
            dead_ends: Some(shape.dead_ends),
            choke_points: Some(shape.choke_points),
            longest_corridor: Some(shape.longest_corridor),
            ..self
        }
    }

    pub(super) fn with_rating(self, rating: &Rating) -> Self {
        Self {
            games: Some(rating.games()),
            difficulty: Some(rounded(rating.difficulty(), 10.0)),
            margin: Some(rounded(rating.margin(), 10.0)),
            win_rate: Some(rounded(rating.win_rate(), 10_000.0)),
            pills_eaten: Some(rounded(rating.pills_eaten(), 10_000.0)),
            deaths: rating.deaths().map(|(pos, count)| (pos.x, pos.y, count)).collect(),
            ..self
        }
    }

    pub(super) fn json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct WithDeaths<'a> {
            #[serde(flatten)]
            row: &'a RatedRow,
            deaths: &'a [(i32, i32, u32)],
        }
        Ok(serde_json::to_string(&WithDeaths { row: self, deaths: &self.deaths })? + "\n")
    }

    pub(super) fn csv(&self, with_header: bool) -> csv::Result<Vec<u8>> {
        // A spreadsheet would run such a name as a formula. With `./` it still names the file.
        let is_formula = self.file.trim_start().starts_with(['=', '+', '-', '@'])
            || self.file.starts_with(['\t', '\r']);
        let file = if is_formula { format!("./{}", self.file) } else { self.file.clone() };
        let mut bytes = Vec::new();
        csv::WriterBuilder::new()
            .has_headers(with_header)
            .from_writer(&mut bytes)
            .serialize(Self { file, ..self.clone() })?;
        Ok(bytes)
    }

    /// The name comes last, so that the figures line up whatever its length.
    pub(super) fn text(&self, with_header: bool) -> String {
        let line = |[difficulty, wins, eaten, size, pills, ghosts, file]: [&str; 7]| {
            format!(
                "{difficulty:>10}  {wins:>4}  {eaten:>5}  {size:>9}  {pills:>5}  {ghosts:>6}  {file}\n"
            )
        };
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".into());
        let percent =
            |share: Option<f64>| or_dash(share.map(|share| format!("{:.0}%", 100.0 * share)));
        let fields = [
            or_dash(
                self.difficulty
                    .zip(self.margin)
                    .map(|(mean, margin)| format!("{mean:.0} ±{margin:.0}")),
            ),
            percent(self.win_rate),
            percent(self.pills_eaten),
            or_dash(self.width.zip(self.height).map(|(width, height)| format!("{width}×{height}"))),
            or_dash(self.pills.map(|count| count.to_string())),
            or_dash(self.ghosts.map(|count| count.to_string())),
            if self.difficulty.is_some() {
                self.file.clone()
            } else {
                format!("{} ({})", self.file, self.verdict)
            },
        ];
        let header = line(["difficulty", "wins", "eaten", "size", "pills", "ghosts", "file"]);
        (if with_header { header } else { String::new() })
            + &line(fields.each_ref().map(String::as_str))
    }
}
