use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{MazeFile, Tile, maze::arbitrary};

const ROWS: [&str; 6] =
    ["#########", "#o..#..o#", "#.#...#.#", "  ..P..  ", "#.##.##.#", "#########"];

fn picture(text: &str) -> Result<String, String> {
    let grid = find(text.as_bytes()).map_err(|why| why.to_string())?;
    Ok(grid.cells.iter().map(|&cell| grid.symbols[usize::from(cell)].0.as_str()).collect())
}

fn digits(row: &str, between: &str) -> String {
    row.chars()
        .map(|letter| " #.oP".find(letter).unwrap().to_string())
        .collect::<Vec<_>>()
        .join(between)
}

fn each(write: impl Fn(&str) -> String) -> String {
    ROWS.map(write).concat()
}

#[test]
fn letters_are_found_among_titles_and_code() {
    for text in [
        each(|row| format!("{}\r\n", row.trim_end())),
        format!("\u{feff}Stage two\n{}\nby nobody", each(|row| format!("{row}\n"))),
        format!(
            "def level():\n    return \"\"\"\n{}    \"\"\"\n",
            each(|row| format!("    {}\n", row.trim_end()))
        ),
        format!(
            "// it's big\nString[] a = {{\n{}}};",
            each(|row| format!("  \"{row}\", // row\n"))
        ),
        format!("{{\"name\": \"one\", \"map\": \"{}\"}}", each(|row| format!("{row}\\n"))),
        format!(
            "a = [{}]",
            each(|row| format!(
                "[{}],",
                row.chars().map(|letter| format!("'{letter}',")).collect::<Vec<_>>().concat()
            ))
        ),
    ] {
        assert_eq!(picture(&text), Ok(ROWS.concat()), "{text}");
    }
}

#[test]
fn numbers_are_found_however_they_are_delimited() {
    let all = digits(&ROWS.concat(), ",");
    let map = |data: String| format!("<map><layer width='9' height='6'>{data}</layer></map>");
    let bytes: Vec<u8> =
        digits(&ROWS.concat(), "").bytes().flat_map(|digit| [digit - b'0', 0, 0, 0x80]).collect();
    for text in [
        format!("9 6\n{}", each(|row| digits(row, "") + "\n")),
        each(|row| digits(row, " ") + " // row\n"),
        each(|row| digits(row, ".0;") + ".0;;\n"),
        each(|row| format!("\"{}\"\n", digits(row, "\",\""))),
        format!(
            "int[] c = {{1, 2, 3}}; /* a\n b */ int[][] m = {{\n{}}};",
            each(|row| format!("{{{}}}, # row\n\n", digits(row, ", ")))
        ),
        format!("{{\"data\":[{all}],\"width\":9}}"),
        format!(
            "m = [\n{}]",
            all.as_bytes().chunks(24).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
        ),
        map(format!("<data encoding='csv'>{all}</data>")),
        map(format!(
            "<data encoding='base64'>{}</data>",
            base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes)
        )),
    ] {
        assert_eq!(picture(&text), Ok(digits(&ROWS.concat(), "")), "{text}");
        assert_eq!(find(text.as_bytes()).unwrap().size, Size::clamped(9, 6), "{text}");
    }
}

#[test]
fn what_is_no_whole_grid_is_refused_with_the_cause() {
    for (text, cause) in [
        ("one two six\nten men ran\nfor the bus\n".to_owned(), "no grid"),
        (
            each(|row| digits(row, ",") + "\n").replace("1,2,1,1,2,1,1,2,1", "1,2,1,1,2,1,1,2"),
            "line 5 has 8 cells",
        ),
        (each(|row| digits(row, ",") + "\n").replacen('1', "n/a", 1), "line 1 is no letter"),
        ("1,1,1,0\n".repeat(1100), "limit of 1024"),
        (format!("{}.\n", "#".repeat(1100)).repeat(4), "limit of 1024"),
    ] {
        assert!(picture(&text).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_legend_is_never_guessed_silently_and_goes_back_out_with_the_grid() {
    assert!(find(ROWS.join("\n").as_bytes()).unwrap().plain_legend().is_some());
    let text = "7,7,7,7,7\n7,0,0,0,7\n7,0,4,0,7\n7,0,0,0,7\n7,7,7,7,7\n";
    let grid = find(text.as_bytes()).unwrap();
    assert_eq!(
        (grid.plain_legend(), grid.suggested_legend()),
        (None, vec![Tile::Wall, Tile::Pill, Tile::PacMan])
    );
    let file =
        MazeFile::parse(grid.to_file(&grid.suggested_legend()).to_text().as_bytes()).unwrap();
    assert_eq!(to_csv(&file).unwrap().0, text.as_bytes());
    assert_eq!(find(to_array(&file, &file.maze.grid).0.as_bytes()), Ok(grid));
}

proptest! {
    #![proptest_config(arbitrary::seeded(3000))]

    #[test]
    fn any_text_gives_a_reason_or_a_maze_that_saves(edits in vec((0..70_usize, select(&["\n", " ", "\t", ",", "[", "]", "\"", "é", "\u{a0}", "/*", "`", "#", "b'", "1"][..])), 0..8)) {
        let mut text: Vec<String> = ROWS.join("\n").chars().map(String::from).collect();
        for (at, piece) in edits {
            text.insert(at.min(text.len()), piece.into());
        }
        if let Ok(grid) = find(text.concat().as_bytes()) {
            let file = grid.to_file(&grid.suggested_legend());
            prop_assert_eq!(MazeFile::parse(file.to_text().as_bytes()).unwrap().maze, file.maze);
        }
    }
}
