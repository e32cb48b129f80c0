use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    MazeFile, Tile,
    maze::{Size, arbitrary},
};

const ROWS: [&str; 6] =
    ["#########", "#o..#..o#", "#.#...#.#", "  ..P..  ", "#.##.##.#", "#########"];

fn find(bytes: &[u8]) -> Result<Foreign, ReadError> {
    super::find(bytes).map(|grids| grids.chosen().clone())
}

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
    let text = "7,7,7,7,7\n7,0,0,0,7\n7,0,7,0,7\n7,0,4,0,7\n7,7,7,7,7\n";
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

fn level() -> Vec<String> {
    let maze = crate::generate(&crate::Settings::default()).unwrap();
    crate::maze::picture::picture(&maze.grid)
        .replace('_', " ")
        .as_bytes()
        .chunks(29)
        .map(|row| String::from_utf8_lossy(&row[..28]).into_owned())
        .collect()
}

#[test]
fn wherever_a_gap_or_a_short_row_falls_the_grid_is_whole_or_refused_by_its_line() {
    let rows = level();
    let as_numbers = |row: &String| {
        row.chars()
            .map(|letter| " #.oP56^=G".find(letter).unwrap().to_string())
            .collect::<Vec<_>>()
            .join(",")
    };
    let numbers: Vec<String> = rows.iter().map(as_numbers).collect();
    let plain = numbers.join("\n");
    for text in [plain.replace(',', ", "), plain.replace(',', " ; "), plain.replace(',', "E+00,")] {
        assert_eq!(find(text.as_bytes()), find(plain.as_bytes()));
    }
    for lines in [rows, numbers] {
        let whole = find(lines.join("\n").as_bytes()).unwrap();
        assert_eq!(whole.size, Size::ARCADE);
        for y in 1..lines.len() {
            let with = |line: &str, skipped: usize| {
                [&lines[..y], &[line.to_owned()], &lines[y + skipped..]].concat().join("\n")
            };
            for gap in ["", "# a note", "// one\n\n// two"] {
                let found = find(with(gap, 0).as_bytes()).map(|grid| (grid.size, grid.cells));
                assert_eq!(found, Ok((whole.size, whole.cells.clone())), "{gap:?} at {y}");
            }
            if !lines[y].starts_with(' ') {
                let error = picture(&with(&lines[y][..13], 1)).unwrap_err();
                assert!(error.contains(&format!("line {} has", y + 1)), "{error}");
            }
        }
    }
}

#[test]
fn a_row_of_spaces_is_a_row_and_a_cell_that_is_code_refuses_the_grid() {
    assert_eq!(picture("#####\n#...#\n     \n#.#.#\n#####").unwrap(), "######...#     #.#.######");
    let list = format!("m = [\n{}]", each(|row| format!("[{}],\n", digits(row, ", "))));
    assert!(picture(&list.replacen('3', "FOES[0]", 1)).unwrap_err().contains("line 3"));
    assert!(
        picture(&list.replacen("[1, 1, 1, 1, 1, 1, 1, 1, 1]", "[1] * 9", 1))
            .unwrap_err()
            .contains("line 2")
    );
    assert!(picture(&list[..list.len() - 32]).is_err());
}

#[test]
fn several_mazes_are_kept_apart_and_outrank_a_larger_table() {
    let maze = ROWS.join("\n");
    let table: Vec<String> = (0..400)
        .map(|index| ["0", "0", "0", "7", "3", "0", "9"][index * index % 97 % 7].to_owned())
        .collect();
    let beside = each(|row| format!("{row}   {row}\n"));
    for (text, count) in [
        (format!("One\n{maze}\n\nTwo\n{maze}"), 2),
        (beside, 2),
        (format!("t = [{}]\n\n{maze}", table.join(",")), 0),
    ] {
        let grids = super::find(text.as_bytes()).unwrap();
        assert_eq!(grids.chosen().size, Size::clamped(9, 6), "{text}");
        assert!(count == 0 || grids.all.len() == count, "{text}");
    }
}

#[test]
fn json_and_tiled_are_read_by_their_own_structure() {
    let numbers: Vec<Vec<u32>> = ROWS
        .iter()
        .map(|row| digits(row, "").chars().map(|digit| digit.to_digit(10).unwrap() + 1).collect())
        .collect();
    let expected: String = numbers.concat().iter().map(u32::to_string).collect();
    let walls: Vec<u32> =
        numbers.concat().iter().map(|&tile| if tile == 2 { tile | 1 << 31 } else { 0 }).collect();
    let floor: Vec<u32> =
        numbers.concat().iter().map(|&tile| if tile == 2 { 9 } else { tile }).collect();
    let map = serde_json::json!({ "width": 9, "height": 6, "layers": [
        { "type": "tilelayer", "data": floor },
        { "type": "group", "layers": [{ "type": "tilelayer", "data": walls }] },
        { "type": "tilelayer", "visible": false, "data": vec![7; 54] },
        { "type": "objectgroup", "name": "Ghosts" },
    ] });
    for value in [serde_json::json!({ "grid": numbers }), map.clone()] {
        assert_eq!(picture(&serde_json::to_string_pretty(&value).unwrap()), Ok(expected.clone()));
    }
    assert!(
        find(map.to_string().as_bytes())
            .unwrap()
            .remarks
            .concat()
            .contains("object layer \"Ghosts\"")
    );
    assert_eq!(
        picture(&each(|row| digits(row, ".0e+00 ") + ".0e+00\n")),
        Ok(digits(&ROWS.concat(), ""))
    );
    assert!(picture("<!DOCTYPE map [<!ENTITY a \"1\">]><map/>").unwrap_err().contains("entity"));
    assert!(
        picture(&format!("<map>{}", "<group>".repeat(100_000))).unwrap_err().contains("nested")
    );
}

#[test]
fn only_json_may_pass_the_limit_of_lines() {
    let rows =
        serde_json::to_string(&ROWS).unwrap().replace(',', &format!(",{}", "\n".repeat(250_000)));
    assert_eq!(picture(&rows), Ok(ROWS.concat()));
    for text in [format!("level = {rows}"), format!("<map>{rows}</map>")] {
        assert!(picture(&text).unwrap_err().contains("a million lines"));
    }
}

#[test]
fn the_legend_is_guessed_from_the_picture_and_any_symbols_come_back_from_csv() {
    let text = level().join("\n");
    for symbols in ["0123478", ";\",'-+x", "o.#P %G"] {
        // Floor, wall, pill, power pill, Pac-Man, first stop and house.
        let symbol = |letter: char| {
            " #.oP^=".find(letter).map_or(letter, |index| symbols.chars().nth(index).unwrap())
        };
        let text: String = text.replace(['^', 'G'], " ").chars().map(symbol).collect();
        let quoted: Vec<String> =
            text.lines().map(|row| serde_json::json!(row).to_string()).collect();
        let grid = find(format!("[{}]", quoted.join(",")).as_bytes()).unwrap();
        let guess = |letter: char| {
            grid.suggested_legend()[grid
                .symbols
                .iter()
                .position(|found| found.0 == symbol(letter).to_string())
                .unwrap()]
        };
        assert_eq!(
            ['#', '.', 'o'].map(guess),
            [Tile::Wall, Tile::Pill, Tile::PowerPill],
            "{symbols}"
        );
        let distinct: Vec<Tile> = Tile::ALL[..grid.symbols.len()].to_vec();
        let again = find(&to_csv(&grid.to_file(&distinct)).unwrap().0).unwrap();
        assert_eq!((again.cells, again.symbols), (grid.cells.clone(), grid.symbols.clone()));
    }
    assert_eq!(
        find(b"1,1,1,1,1\n1,6,0,7,1\n1,0,1,4,1\n1,7,0,6,1\n1,1,1,1,1").unwrap().plain_legend(),
        None
    );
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

#[test]
fn rows_are_found_in_calls_fences_and_matlab() {
    let letters = picture(&ROWS.join("\n"));
    for text in [
        each(|row| format!("map.add(\"{row}\");\n")),
        format!("s = \"\"\n{}", each(|row| format!("s += \"{row}\\n\"\n"))),
        format!("# Map\n\n```\n{}\n```\n", ROWS.join("\n")),
    ] {
        assert_eq!(picture(&text), letters, "{text}");
    }
    let matlab = format!("M = [\n{}];", each(|row| format!("{};\n", digits(row, " "))));
    assert_eq!(picture(&matlab), picture(&each(|row| digits(row, ",") + "\n")));
}

proptest! {
    #![proptest_config(arbitrary::seeded(1500))]

    #[test]
    fn a_line_among_the_rows_is_a_row_a_comment_or_empty_or_else_the_grid_is_refused(
        separator in select(&["", ",", ";", "\t"][..]),
        place in 1..ROWS.len(),
        symbols in vec(select(&[" ", " ", "#", ".", "o", "P", "x", "y", "z", "7"][..]), 1..12),
    ) {
        let written = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(separator);
        let mut lines = ROWS.map(written).to_vec();
        let extra = symbols.concat();
        lines.insert(place, written(&extra));
        let may_be_skipped = extra.trim().is_empty() || extra.trim_start().starts_with('#');
        if let Ok(grid) = find(lines.join("\n").as_bytes()) {
            let height = grid.size.height() as usize;
            prop_assert!(height == lines.len() || (may_be_skipped && height == ROWS.len()), "{lines:#?}");
        }
    }
}

#[test]
fn rows_that_begin_blank_are_kept_and_an_empty_line_is_pointed_out() {
    let sheet = each(|row| row.chars().flat_map(|letter| [letter, ';']).collect::<String>() + "\n");
    assert_eq!(picture(&sheet), Ok(ROWS.concat()));
    let grid = find(ROWS.join("\n").replacen('\n', "\n\n", 1).as_bytes()).unwrap();
    assert!(grid.remarks[0].starts_with("Line 2 is empty"));
}

#[test]
fn no_row_of_source_code_vanishes() {
    let list = format!("level = [\n{}]", each(|row| format!("  \"{row}\",\n")));
    assert_eq!(picture(&list.replace("#.#...", "#.#\\\n...")), Ok(ROWS.concat()));
    assert!(picture(&list.replace("#.#...", "#.#\n...")).is_err());
    let nested = format!("m = [\n{}]", each(|row| format!("[{}],\n", digits(row, ","))));
    assert_eq!(picture(&nested.replacen("],", "]", 1)), picture(&nested));
    let calls = each(|row| format!("map.add(\"{row}\");\n"));
    assert!(picture(&calls.replace("\"#.#...#.#\"", "MIDDLE")).is_err());
}

#[test]
fn an_empty_string_is_floor() {
    let cells = |row: &str| {
        row.chars().map(|letter| letter.to_string().replace(' ', "")).collect::<Vec<_>>()
    };
    let json = serde_json::to_string(&ROWS.map(cells)).unwrap();
    assert_eq!(picture(&json), Ok(ROWS.concat()));
    assert_eq!(picture(&format!("level = {json};")), Ok(ROWS.concat()));
}

#[test]
fn a_tiled_map_is_read_as_tiled_draws_it() {
    let read = |orientation: &str, name: &str, value: f64| {
        let layers = ["1,1,1,1,2,1,1,1,1", "3,0,0,0,0,0,0,0,0"];
        let xml = format!(
            "<map orientation='{orientation}' width='3' height='3' tilewidth='8' tileheight='8'><layer><data encoding='csv'>{}</data></layer><group {name}='{value}'><layer><data encoding='csv'>{}</data></layer></group></map>",
            layers[0], layers[1]
        );
        let json = format!(
            r#"{{"orientation":"{orientation}","width":3,"height":3,"tilewidth":8,"tileheight":8,"layers":[{{"type":"tilelayer","data":[{}]}},{{"type":"group","{name}":{value},"layers":[{{"type":"tilelayer","data":[{}]}}]}}]}}"#,
            layers[0], layers[1]
        );
        assert_eq!(picture(&xml), picture(&json));
        picture(&xml)
    };
    assert_eq!(read("orthogonal", "opacity", 0.5), Ok("311121111".into()));
    assert_eq!(read("orthogonal", "opacity", 0.0), Ok("111121111".into()));
    assert_eq!(read("orthogonal", "offsetx", 16.0), Ok("113121111".into()));
    assert_eq!(read("orthogonal", "offsetx", 12.0), Ok("311121111".into()));
    assert_eq!(read("isometric", "offsetx", 16.0), Ok("311121111".into()));
    assert!(read("orthogonal", "offsety", -8.0).unwrap_err().contains("off the map"));
    assert!(read("hexagonal", "opacity", 1.0).unwrap_err().contains("hexagonal"));
}

#[test]
fn offsets_are_measured_from_the_lowest_layer_and_named_if_they_are_left_out() {
    let layer = |name: &str, offset: i32, tiles: &str| {
        format!(
            "<layer name='{name}' offsetx='{offset}'><data encoding='csv'>{tiles}</data></layer>"
        )
    };
    let map = format!(
        "<map width='3' height='3' tilewidth='8' tileheight='8'>{}{}{}</map>",
        layer("walls", 12, "1,1,1,1,2,1,1,1,1"),
        layer("pills", 20, "3,0,0,0,0,0,0,0,0"),
        layer("start", 14, "0,0,0,4,0,0,0,0,0"),
    );
    assert_eq!(picture(&map), Ok("131421111".into()));
    let remarks = find(map.as_bytes()).unwrap().remarks;
    assert_eq!(remarks[1], "Left out the offset of the layer \"start\".");
}

#[test]
fn a_tunnel_may_cross_a_blank_margin() {
    let rows = ROWS
        .map(|row| if row.starts_with(' ') { ".....P.....".into() } else { format!(" {row} ") });
    assert_eq!(picture(&rows.join("\n")), Ok(rows.concat()));
    assert_eq!(picture(&rows.join("\n").replace(" \n", "\n")), Ok(rows.concat()));
    assert!(picture(&rows.join("\n").replace("P.", "P..")).unwrap_err().contains("line 4"));
}

#[test]
fn spaces_between_letters_and_a_score_line_are_no_cells() {
    let rows =
        ["#########", "#o..+..o#", "#.#.#.#.#", "#+..P..+#", "#.##.##.#", "#o.....o#", "#########"];
    let spaced = rows.map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" "));
    assert_eq!(picture(&spaced.join("\n")), Ok(rows.concat()));
    let lines = rows.join("\n");
    for text in
        [format!("3       0\n{lines}"), format!("{lines}\n3 3   100"), format!("1   200\n{lines}")]
    {
        assert_eq!(picture(&text), Ok(rows.concat()), "{text}");
    }
}

#[test]
fn writing_back_never_gives_a_symbol_a_second_meaning() {
    let grid = find(b"1,1,1,1,1\n1,0,0,0,1\n1,0,3,0,1\n1,0,0,0,1\n1,1,1,1,1").unwrap();
    let mut file = grid.to_file(&[Tile::Wall, Tile::Pill, Tile::Wall]);
    file.maze.grid.set(crate::Pos::new(1, 1), Tile::PowerPill);
    assert!(to_csv(&file).unwrap().0.starts_with(b"1,1,1,1,1\n1,4,0,0,1\n"));
    file.extras.notes[0] = String::from(r#"# Imported with the symbols {"1":"7","2":"07"}"#).into();
    assert!(to_csv(&file).unwrap().0.starts_with(b"7,7,7,7,7\n7,4,2,2,7\n"));
}

#[test]
fn our_own_export_comes_back_with_two_starts_for_pac_man() {
    let maze = crate::maze::picture::playable_with(&[(1, 10, Tile::PacMan)]);
    let grid = find(&to_csv(&maze.clone().into()).unwrap().0).unwrap();
    assert_eq!(grid.grid(&grid.plain_legend().unwrap()), maze.grid);
}

#[test]
fn a_small_sheet_may_have_a_title_and_rows_of_padding() {
    let maze = crate::maze::picture::maze(crate::maze::picture::PLAYABLE);
    let rows = String::from_utf8(to_csv(&maze.clone().into()).unwrap().0).unwrap();
    let padding = ",".repeat(10) + "\n";
    let sheet = format!("Level 3{padding}{padding}{rows}{padding}{padding}");
    for separator in [",", ";", "\t"] {
        let grid = find(sheet.replace(',', separator).as_bytes()).unwrap();
        assert_eq!(grid.grid(&grid.plain_legend().unwrap()), maze.grid);
    }
}
