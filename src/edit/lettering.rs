//! Words in walls, in a block font whose strokes are two cells thick.

use crate::maze::{Grid, Pos, Size, Tile};

/// Five rows of blocks, each two cells by two. `#` is full and `.` empty; `a`, `b`, `c` and `d` lack
/// their top left, top right, bottom left and bottom right cell.
const FONT: [(char, &str); 36] = [
    ('A', "a#b #.# ### #.# #.#"),
    ('B', "##b. #.#. ###b #..# ###d"),
    ('C', "a## #.. #.. #.. c##"),
    ('D', "##b #.# #.# #.# ##d"),
    ('E', "### #.. ##. #.. ###"),
    ('F', "### #.. ##. #.. #.."),
    ('G', "a### #... #.## #..# c##d"),
    ('H', "#.# #.# ### #.# #.#"),
    ('I', "### .#. .#. .#. ###"),
    ('J', "..# ..# ..# #.# c#d"),
    ('K', "#..# #.ad ###. #.cb #..#"),
    ('L', "#.. #.. #.. #.. ###"),
    ('M', "a###b #.#.# #.#.# #.#.# #.#.#"),
    ('N', "#b.# ##.# #### #.## #.c#"),
    ('O', "a#b #.# #.# #.# c#d"),
    ('P', "##b #.# ##d #.. #.."),
    ('Q', "a#b. #.#. #.#. #.#. c###"),
    ('R', "##b. #.#. ###b #..# #..#"),
    ('S', "a## #.. c#b ..# ##d"),
    ('T', "### .#. .#. .#. .#."),
    ('U', "#.# #.# #.# #.# c#d"),
    ('V', "#.# #.# #.# c#d .#."),
    ('W', "#.#.# #.#.# #.#.# #.#.# c###d"),
    ('X', "#.# c#d .#. a#b #.#"),
    ('Y', "#.# #.# c#d .#. .#."),
    ('Z', "### ..# a#d #.. ###"),
    ('0', "### #.# #.# #.# ###"),
    ('1', "a#. .#. .#. .#. ###"),
    ('2', "##b ..# a#d #.. ###"),
    ('3', "##b ..# .## ..# ##d"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ##b ..# ##d"),
    ('6', "a## #.. ##b #.# c#d"),
    ('7', "### ..# .a# .#d .#."),
    ('8', "a#b #.# ### #.# c#d"),
    ('9', "a#b #.# c## ..# ##d"),
];
const HEIGHT: i32 = 10;
/// Between two words, besides the corridor after each letter.
const SPACE: i32 = 3;

/// `text` in walls, with a corridor round each letter. The error says what cannot be written.
pub(crate) fn word(text: &str) -> Result<Grid, String> {
    let mut walls = Vec::new();
    let mut left = 1;
    for letter in text.trim().chars() {
        if letter.is_whitespace() {
            left += SPACE;
            continue;
        }
        let (_, rows) = FONT
            .iter()
            .find(|glyph| glyph.0 == letter.to_ascii_uppercase())
            .ok_or_else(|| format!("The font has A to Z and 0 to 9, but no {letter}."))?;
        for (y, row) in (0..).zip(rows.split(' ')) {
            for (x, block) in (0..).zip(row.chars()).filter(|&(_, block)| block != '.') {
                let cells = Pos::new(left + 2 * x, 1 + 2 * y).block().zip("abcd".chars());
                walls.extend(cells.filter(|&(_, corner)| corner != block).map(|(pos, _)| pos));
            }
        }
        left += 2 * rows.find(' ').unwrap_or(0) as i32 + 1;
    }
    if walls.is_empty() {
        return Err("Type a word.".into());
    }
    let size = Size::new(left, HEIGHT + 2).map_err(|_| "That is wider than any maze.")?;
    let mut grid = Grid::filled(size, Tile::Floor);
    grid.set_all(walls, Tile::Wall);
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        analysis::{Readiness, Verdict, shape},
        edit::word::{place, write},
        generate::{Basis, Part, Recipe, Settings, generate},
        maze::Symmetry,
        progress::Progress,
    };

    #[test]
    fn a_level_can_be_grown_round_every_letter() {
        let level = generate(&Settings::default()).unwrap();
        let fails = |letter: &char| {
            let glyph = word(&letter.to_string()).unwrap();
            let mut maze = level.clone();
            write(&mut maze, &glyph, place(&level, glyph.size(), Pos::new(7, 6)).unwrap());
            let recipe = Recipe {
                settings: Settings { symmetry: Symmetry::None, ..Settings::default() },
                speeds: Vec::new(),
                basis: Basis::Part(maze, Part::Inside(level.grid.area())),
            };
            !recipe.level(1, Progress::NONE).is_ok_and(|grown| {
                Verdict::of(&grown).readiness() == Readiness::Ready && shape(&grown).dead_ends == 0
            })
        };
        assert_eq!(FONT.iter().map(|glyph| glyph.0).filter(fails).collect::<String>(), "");
    }

    #[test]
    fn every_letter_is_its_own_and_in_one_piece() {
        let glyphs = FONT.map(|(letter, _)| word(&letter.to_string()).unwrap());
        for (index, glyph) in glyphs.iter().enumerate() {
            let is_wall = |tile| tile == Tile::Wall;
            assert_eq!(
                glyph.region(glyph.marker(Tile::Wall), is_wall).len(),
                glyph.count(is_wall),
                "{}",
                FONT[index].0
            );
            assert!(!glyphs[..index].contains(glyph), "{}", FONT[index].0);
        }
        assert!(word("é").unwrap_err().contains("no é") && word(" ").is_err());
    }
}
