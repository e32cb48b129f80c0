//! The `.lay` layouts of the UC Berkeley Pac-Man AI projects.

use super::{
    MazeFile, ReadError,
    lines::{Line, decode, lines},
};
use crate::maze::{Grid, MAX_GHOSTS, Maze, Pos, Size, Tile, Walkways, counted};

const GHOST_SYMBOLS: [char; 5] = ['G', '1', '2', '3', '4'];

/// Reads a layout. The file's `losses` say what had to be made up or left out.
pub(crate) fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let decoded = decode(bytes)?;
    let rows = lines(&decoded.text).filter(|line| !line.text.trim().is_empty());
    let rows: Vec<Line<'_>> = rows.take(Size::MAX_SIDE as usize + 1).collect();
    let first = *rows
        .first()
        .ok_or_else(|| ReadError::whole_file("the file is empty, so it is not a layout"))?;
    let width = first.text.trim().chars().count();
    let size = Size::new(width as i32, rows.len() as i32).map_err(|_| {
        ReadError::whole_file(format!(
            "the layout is past the limit of {} cells a side",
            Size::MAX_SIDE
        ))
    })?;
    if !first.text.contains('%') {
        return Err(ReadError::at(
            first,
            first.text.trim(),
            "a layout starts with a row of walls, written %",
        ));
    }

    let (mut tiles, mut ghosts, mut cut_rows) = (Vec::with_capacity(size.cells()), Vec::new(), 0);
    for &line in &rows {
        let row = line.text.trim();
        let cells = row.chars().count();
        if cells < width {
            return Err(ReadError::at(
                line,
                row,
                format!("this row has {}, but the first has {width}", counted(cells, "cell")),
            ));
        }
        cut_rows += usize::from(cells > width);
        for symbol in row.chars().take(width) {
            if GHOST_SYMBOLS.contains(&symbol) {
                ghosts.push(size.pos(tiles.len()));
            }
            tiles.push(match symbol {
                '%' => Tile::Wall,
                '.' => Tile::Pill,
                'o' => Tile::PowerPill,
                'P' => Tile::PacMan,
                _ => Tile::Floor,
            });
        }
        if ghosts.len() > MAX_GHOSTS {
            return Err(ReadError::at(
                line,
                row,
                format!("this is past the limit of {MAX_GHOSTS} ghosts"),
            ));
        }
    }

    let mut file = MazeFile::from(Maze::new(Grid::from_tiles(size, tiles)));
    if let Some(&spawn) = ghosts.first() {
        let maze = &mut file.maze;
        maze.grid.set(spawn, Tile::GhostSpawn);
        let reach = Walkways::of(&maze.grid).reach(maze.grid.marker(Tile::PacMan).or(Some(spawn)));
        maze.set_ghost_count(ghosts.len(), &reach);
        file.losses.push("A layout has no ghost house, first stop, speeds or corners; the speeds and corners are defaults.".to_owned());
        if ghosts.len() > 1 {
            file.losses.push(format!(
                "All {} ghosts now start at {spawn}, where the first one stood.",
                ghosts.len()
            ));
        }
    }
    if cut_rows > 0 {
        file.losses.push(format!(
            "Cut {} to the width of the first row.",
            counted(cut_rows, "over-long row")
        ));
    }
    Ok(file)
}

/// The layout's text, and what it could not carry, a sentence each.
pub(crate) fn write(file: &MazeFile) -> (String, Vec<String>) {
    let (maze, grid) = (&file.maze, &file.maze.grid);
    let pac_man = grid.marker(Tile::PacMan);
    let symbol = |pos: Pos| match grid.at(pos) {
        _ if grid.area().on_rim(pos) => '%',
        Tile::Wall => '%',
        Tile::Pill => '.',
        Tile::PowerPill => 'o',
        _ if Some(pos) == pac_man => 'P',
        _ => ' ',
    };
    let mut symbols: Vec<char> = grid.area().cells().map(symbol).collect();
    let spawn = grid.marker(Tile::GhostSpawn);
    let nearby = spawn
        .map_or_else(Vec::new, |spawn| grid.region(spawn, usize::MAX, |tile| tile != Tile::Wall));
    let places: Vec<Pos> =
        nearby.into_iter().filter(|&pos| symbol(pos) == ' ').take(maze.speeds.len()).collect();
    for &place in &places {
        symbols[grid.size().index(place)] = 'G';
    }

    let closed: Vec<Tile> = grid
        .find(|tile| tile != Tile::Wall)
        .filter(|&pos| grid.area().on_rim(pos))
        .map(|pos| grid.at(pos))
        .collect();
    let covered = closed.iter().filter(|&&tile| tile.is_pill() || tile.is_marker()).count();
    let unplaced = maze.speeds.len() - places.len();
    let losses = [
        (!maze.speeds.is_empty(), "A layout has no speeds or scatter corners.".to_owned()),
        (
            grid.count(|tile| matches!(tile, Tile::House | Tile::FirstStop)) > 0,
            "The ghost house and first stop became plain floor.".to_owned(),
        ),
        (
            !closed.is_empty(),
            format!(
                "A layout has no tunnels, so {} in the border became wall.",
                counted(closed.len(), "opening")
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
            file.layout.notes.iter().any(|note| !note.is_empty()),
            "A layout has no place for the notes.".to_owned(),
        ),
    ];
    let rows =
        symbols.chunks(grid.size().width() as usize).flat_map(|row| row.iter().chain(&['\n']));
    (
        rows.collect(),
        losses.into_iter().filter_map(|(applies, loss)| applies.then_some(loss)).collect(),
    )
}
