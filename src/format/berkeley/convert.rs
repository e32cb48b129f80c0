//! Converts a Berkeley layout to a maze of the Framework, and back.
//!
//! What a maze has no code for rides in its notes, one line for each symbol, such as
//! `# Berkeley 20x11 'G': 9,5 10,5`.

use std::collections::{BTreeMap, HashSet};

use super::letter_of;
use crate::{
    format::MazeFile,
    maze::{
        GameKind, Grid, MAX_GHOSTS, Maze, Pos, Size, Tile, Walkways, counted,
        symbols::{GHOST, UNKNOWN, tile_of},
    },
};

const NOTE: &str = "# Berkeley ";

fn note_start(size: Size) -> String {
    format!("{NOTE}{}x{} '", size.width(), size.height())
}

impl MazeFile {
    /// A layout as a maze of the Framework, which still lacks a house. Any other stays as it is.
    pub(crate) fn into_framework(self) -> Self {
        if self.maze.game() == GameKind::Framework {
            return self;
        }
        let old = &self.maze.grid;
        let ghosts = self.maze.ghost_starts();
        let mut maze = Maze::new(Grid::from_fn(old.size(), |pos| match old.at(pos) {
            GHOST | UNKNOWN => Tile::Floor,
            tile => tile,
        }));
        maze.locks = self.maze.locks.clone();
        let mut losses = self.losses;
        if let Some(&(spawn, _)) = ghosts.first() {
            maze.grid.set(spawn, Tile::GhostSpawn);
            let reach =
                Walkways::of(&maze.grid).reach(maze.grid.marker(Tile::PacMan).or(Some(spawn)));
            maze.set_ghost_count(ghosts.len().min(MAX_GHOSTS), &reach);
            if ghosts.len() > MAX_GHOSTS {
                losses.push(format!(
                    "A maze has at most {MAX_GHOSTS} ghosts, so the others were left out."
                ));
            }
            losses.push("A layout has no ghost house, first stop, speeds or corners; the speeds and corners are defaults.".to_owned());
            if ghosts.len() > 1 {
                losses.push(format!(
                    "All {} ghosts now start at {spawn}, where the first one stood. The notes keep their own starts.",
                    maze.speeds.len()
                ));
            }
        }
        if old.marker(Tile::PacMan).is_none() {
            losses.push("The layout has no Pac-Man.".to_owned());
        }

        let is_spare_pac_man =
            |pos: Pos| old.at(pos) == Tile::PacMan && Some(pos) != old.marker(Tile::PacMan);
        let others = old
            .find(|tile| !matches!(tile, Tile::Wall | GHOST | UNKNOWN))
            .filter(|&pos| old.area().on_rim(pos) || is_spare_pac_man(pos));
        let mut places: BTreeMap<char, Vec<String>> = BTreeMap::new();
        for (pos, letter) in
            self.maze.symbols().into_iter().chain(others.map(|pos| (pos, letter_of(old.at(pos)))))
        {
            places.entry(letter).or_default().push(pos.to_string());
        }
        let mut file = Self { losses, ..maze.into() };
        file.extras.lowercase_header = self.extras.lowercase_header;
        file.extras.notes = places
            .iter()
            .map(|(letter, cells)| {
                format!("{}{letter}': {}", note_start(old.size()), cells.join(" ")).into()
            })
            .collect();
        file
    }
}

/// The symbols that a note carries, if it was written for a grid of `size`.
fn carried(note: &str, size: Size) -> Option<Vec<(Pos, char)>> {
    let mut rest = note.trim_start().strip_prefix(&note_start(size))?.chars();
    let letter = rest.next()?;
    let place = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some((Pos::new(x.parse().ok()?, y.parse().ok()?), letter))
    };
    rest.as_str().strip_prefix("':")?.split_whitespace().map(place).collect()
}

/// Returns what the layout could not carry too, a sentence each.
pub(super) fn to_layout(file: &MazeFile) -> (Maze, Vec<String>) {
    let maze = &file.maze;
    let grid = &file.maze.grid;
    let notes: Vec<_> = file.extras.notes.iter().map(crate::format::Note::text).collect();
    let pac_man = grid.marker(Tile::PacMan);
    let mut layout = Maze::layout(
        Grid::from_fn(grid.size(), |pos| match grid.at(pos) {
            _ if grid.area().on_rim(pos) => Tile::Wall,
            Tile::PacMan if Some(pos) != pac_man => Tile::Floor,
            tile => tile_of(letter_of(tile)),
        }),
        Vec::new(),
    );

    let mut unplaced = maze.speeds.len();
    let mut dropped = 0;
    let mut taken = HashSet::new();
    for (pos, letter) in notes.iter().filter_map(|note| carried(note, grid.size())).flatten() {
        let is_unchanged = match (tile_of(letter), grid.at(pos)) {
            (GHOST, Tile::Floor | Tile::GhostSpawn) => unplaced > 0,
            (UNKNOWN, now) => now == Tile::Floor,
            (GHOST | Tile::Wall, _) => false,
            (then, now) => then == now,
        };
        if is_unchanged && taken.insert(pos) {
            layout.set_letter(pos, letter);
            unplaced -= usize::from(tile_of(letter) == GHOST);
        } else {
            dropped += 1;
        }
    }
    let nearby = grid.region(grid.marker(Tile::GhostSpawn), |tile| tile != Tile::Wall);
    let places: Vec<Pos> = nearby
        .into_iter()
        .filter(|&pos| layout.grid.at(pos) == Tile::Floor)
        .take(unplaced)
        .collect();
    unplaced -= places.len();
    layout.grid.set_all(places, GHOST);

    let lost = |test: fn(Tile) -> bool| {
        grid.find(test).filter(|&pos| layout.grid.at(pos) == Tile::Wall).count()
    };
    let closed = lost(|tile| tile != Tile::Wall);
    let covered = lost(|tile| tile.is_pill() || tile.is_marker());
    let spare = grid
        .find(|tile| tile == Tile::PacMan)
        .filter(|&pos| layout.grid.at(pos) == Tile::Floor)
        .count();
    let losses = [
        (!maze.speeds.is_empty(), "A layout has no speeds or scatter corners.".to_owned()),
        (
            grid.count(|tile| matches!(tile, Tile::House | Tile::FirstStop)) > 0,
            "The ghost house and first stop became plain floor.".to_owned(),
        ),
        (
            closed > 0,
            format!(
                "A layout has no tunnels, so {} in the border became wall.",
                counted(closed, "opening")
            ),
        ),
        (covered > 0, format!("Lost from the border: {covered} of the pills and markers.")),
        (
            unplaced > 0,
            format!(
                "Left out {}, for want of a free cell near a spawn point.",
                counted(unplaced, "ghost")
            ),
        ),
        (
            dropped > 0,
            format!(
                "Left out {} of the original layout, because the maze has changed there.",
                counted(dropped, "symbol")
            ),
        ),
        (spare > 0, format!("Left out {} of Pac-Man.", counted(spare, "spare start"))),
        (layout.grid.marker(Tile::PacMan).is_none(), "The layout has no Pac-Man.".to_owned()),
        (
            notes.iter().any(|note| note.starts_with(NOTE) && carried(note, grid.size()).is_none()),
            "The original layout's symbols were left out, because the maze's size has changed."
                .to_owned(),
        ),
        (
            notes.iter().any(|note| !note.is_empty() && !note.starts_with(NOTE)),
            "A layout has no place for the notes.".to_owned(),
        ),
    ];
    (layout, losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect())
}
