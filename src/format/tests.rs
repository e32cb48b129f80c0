use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::maze::{
    Pos, arbitrary,
    picture::{self, picture},
};

const WIKI: &str = "[Maze]\n5,7\n1,1,1,1,1\n1,8,9,8,1\n1,1,8,1,1\n1,2,7,2,1\n0,2,1,2,0\n1,0,4,0,1\n1,1,1,1,1\n\
                    [Ghost]\n4\n0.85\n0.80\n0.80\n0.70\n[Scatter]\n1,3\n3,3\n1,5\n3,5\n";

fn read(text: &str) -> MazeFile {
    MazeFile::parse(text.as_bytes()).unwrap()
}

fn refusal(text: &str) -> String {
    MazeFile::parse(text.as_bytes()).unwrap_err().to_string()
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    WIKI.lines().map(|line| change(line) + "\n").collect()
}

/// A maze file as a spreadsheet writes it when its cells are set to show decimals.
fn with_decimals(separator: &str, decimals: &str) -> String {
    let field =
        |field: &str| field.to_owned() + if field.parse::<u8>().is_ok() { decimals } else { "" };
    each_line(|line| line.split(',').map(field).collect::<Vec<_>>().join(separator))
}

#[test]
fn the_example_reads_as_it_looks() {
    let file = read(WIKI);
    assert_eq!(picture(&file.maze.grid), "##### #=G=# ##=## #.^.# _.#._ #_P_# #####");
    assert_eq!(
        file.maze.speeds.iter().map(crate::Speed::value).collect::<Vec<_>>(),
        [0.85, 0.8, 0.8, 0.7]
    );
    assert_eq!(file.maze.corners[3], Pos::new(3, 5));
    assert_eq!(file.game_syntax, [""; 0]);
}

#[test]
fn forms_that_the_game_cannot_load_read_alike_and_say_why() {
    let (before_ghosts, ghosts) = WIKI.split_once("[Ghost]").unwrap();
    let forms = [
        (WIKI.replace("[Maze]", "[maze]"), "Line 1: the line must start with exactly [Maze]"),
        (each_line(|line| format!("    {}", line.to_lowercase())), "Line 1: the line must start"),
        (format!("\u{feff}{WIKI}"), "byte-order mark"),
        (WIKI.replace("[Ghost]", "\n[Ghost]"), "Line 10: the line is blank"),
        (WIKI.replace(',', ", "), "Line 2: there is a space beside a number"),
        (WIKI.replace(',', " "), "Line 2: there is a space"),
        (WIKI.replace(',', "\t"), "not separated by commas"),
        (WIKI.replace(',', ";").replace('.', ","), "not separated by commas"),
        (WIKI.replace('.', ","), "Line 12: the speed has a decimal comma"),
        (each_line(|line| format!("{line},,")), "Line 11: the ghost count does not stand alone"),
        (each_line(|line| format!("\"{}\"", line.replace(',', "\",\""))), "Line 1"),
        (WIKI.replace("0.85", "\"0,85\",,,"), "Line 12"),
        (
            format!("[Ghost]{ghosts}{before_ghosts}"),
            "Line 1: something else stands where [Maze] must be",
        ),
        (with_decimals(",", ".0"), "Line 2: a whole number has decimals"),
        (with_decimals(";", ",00"), "Line 2"),
        (with_decimals("\t", ",0"), "Line 2"),
        (WIKI.replace("5,7", "6,6"), "Line 2: the size says 6,6 but the rows make 5,7"),
        (
            WIKI.replace("\n4\n", "\n2\n"),
            "Line 11: the ghost count says 2 but the list has 4 speeds",
        ),
    ];
    for (text, why) in forms {
        let file = read(&text);
        assert_eq!(file.to_text(), WIKI, "{text}");
        assert!(
            matches!(&file.game_syntax[..], [only] if only.contains(why)),
            "{:?}",
            file.game_syntax
        );
    }
}

#[test]
fn utf_16_with_a_mark_reads_alike() {
    let bytes: Vec<u8> =
        format!("\u{feff}{WIKI}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let file = MazeFile::parse(&bytes).unwrap();
    assert_eq!(file.to_text(), WIKI);
    assert!(file.game_syntax[0].contains("UTF-16"));
}

#[test]
fn plain_files_keep_their_bytes() {
    let no_ghosts = format!("{}[Ghost]\n0", WIKI.split_once("[Ghost]").unwrap().0);
    for text in [
        WIKI.replace('\n', "\r\n").trim_end(),
        &WIKI.replace('\n', "\r"),
        &format!("{WIKI}9,9\n\n; notes\n\n2 more\n\n"),
        &no_ghosts,
    ] {
        let file = read(text);
        assert_eq!((file.to_text().as_str(), file.game_syntax.len()), (text, 0));
    }
}

#[test]
fn other_text_moves_to_the_end() {
    let text = format!(
        "Niveau été\n{}",
        WIKI.replace("[Ghost]", "[Ghost] fast")
            .replace("0.85", "0.85 # red")
            .replace("3,3\n", "3,3,top right\n")
    );
    assert_eq!(read(&text).to_text(), format!("{WIKI}Niveau été\nfast\n# red\ntop right\n"));
}

#[test]
fn a_title_that_looks_like_a_corner_does_not_become_one() {
    let saved = read(&format!("2,1\n{WIKI}")).to_text();
    assert_eq!(read(&saved).maze.corners.len(), 4);
    assert!(saved.ends_with("# 2,1\n"));
}

#[test]
fn notes_keep_their_bytes_in_any_encoding() {
    let bytes =
        [b"\xe9t\xe9\n", WIKI.as_bytes(), b"\x93\xfa\x96\x7b \xf0\x9f\n\n\xc3\xa9\xff\n"].concat();
    let file = MazeFile::parse(&bytes).unwrap();
    let notes = b"\xe9t\xe9\n\x93\xfa\x96\x7b \xf0\x9f\n\n\xc3\xa9\xff\n";
    assert_eq!(file.to_bytes(), [WIKI.as_bytes(), notes].concat());
    assert!(file.losses.is_empty());
}

#[test]
fn a_missing_section_reads_as_empty() {
    let file = read(WIKI.split_once("[Scatter]").unwrap().0);
    assert_eq!((file.maze.speeds.len(), file.maze.corners.len()), (4, 0));
    assert!(file.game_syntax[0].contains("Line 16: the [Scatter] section is missing"));
}

#[test]
fn what_would_be_a_guess_is_refused_with_its_place() {
    let slips = [
        ("1,2,7,2,1", "1,2,x,2,1", "line 6, column 5: this is not a cell code"),
        ("1,2,7,2,1", "1,2,10,2,1", "line 6, column 5: this is not a cell code"),
        ("1,2,7,2,1", "1,,7,2,1", "line 6, column 3: this cell is empty"),
        ("1,2,7,2,1", "1,2,7,1", "line 6, column 7: this row has 4 cells, but other rows have 5"),
        ("5,7\n1,1,1,1,1", "5,7\n1,1,1,1,1,1", "line 3, column 11: this row has 6 cells"),
        ("5,7\n", "", "line 2, column 1: [Maze] must be followed by width,height"),
        ("1,2,7,2,1", "1,2,7.5,2,1", "line 6, column 5: this is not a cell code"),
        ("\n4\n", "\n1.0\n", "line 11, column 1: [Ghost] must be followed by the number"),
        ("0.70", "slow", "line 15, column 1: this is not a speed"),
        ("0.70", "0.7,0.8", "line 15, column 1: this is not a speed"),
        ("3,5", "3,y", "line 20, column 1: this is not a corner"),
        ("3,3\n", "3.5,3\n", "line 18, column 1: this is not a corner"),
        ("[Scatter]", "[Ghost]", "line 16, column 1: this is a second [Ghost] section"),
    ];
    for (good, bad, expected) in slips {
        let message = refusal(&WIKI.replace(good, bad));
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn input_past_a_limit_names_the_limit() {
    assert!(refusal("[Maze]\n99999999999,2\n").contains("1024 cells"));
    assert!(refusal(&format!("[Maze]\n1,1\n{}", "1,".repeat(1025))).contains("1024 cells"));
    assert!(refusal(&format!("[Maze]\n1,1\n{}", "1\n".repeat(1025))).contains("1024 cells"));
    assert!(refusal(&WIKI.replace("\n4\n", "\n257\n")).contains("256 ghosts"));
    assert!(refusal(&"x".repeat(MAX_FILE_BYTES + 1)).contains("16 MiB"));
    assert!(refusal(&format!("{WIKI}{}", "\n".repeat(1_000_000))).contains("a million lines"));
}

#[test]
fn an_error_shows_its_source_line() {
    let error = MazeFile::parse(WIKI.replace("2,7,2", "2,x,2").as_bytes()).unwrap_err();
    let shown = error.annotated("a.maze");
    assert!(
        shown.starts_with("a.maze: line 6, column 5") && shown.contains("6 | 1,2,x,2,1\n  |     ^"),
        "{shown}"
    );
}

#[test]
fn an_error_in_a_long_line_stays_short() {
    let wide = "迷".repeat(100_000);
    for row in [
        format!("1,2,{wide},2,1"),
        format!("1,x,{wide}"),
        format!("1,{}x", "\u{200b}".repeat(100_000)),
    ] {
        let error = MazeFile::parse(WIKI.replace("1,2,7,2,1", &row).as_bytes()).unwrap_err();
        assert!(error.annotated("a.maze").len() < 1000);
    }
}

#[test]
fn a_layout_gives_its_ghosts_one_spawn_point_and_says_so() {
    let file = MazeFile::parse_layout(b" %%%%%% \n%P.oG%%\n%2  .%\n%%%%%%").unwrap();
    assert_eq!(picture(&file.maze.grid), "###### #P.oG# #___.# ######");
    assert_eq!(
        (file.maze.speeds.len(), &file.maze.corners[..]),
        (2, &[Pos::new(1, 1), Pos::new(3, 1)][..])
    );
    assert!(
        file.losses.concat().contains("All 2 ghosts now start at 4,1")
            && file.losses.concat().contains("1 over-long row")
    );
    assert!(berkeley::read(b"%%%%\n%P%\n").unwrap_err().to_string().starts_with("line 2"));
}

#[test]
fn a_layout_is_written_with_a_solid_border_and_ghosts_off_the_pills() {
    let (text, losses) = berkeley::write(&read(WIKI));
    assert_eq!(text, "%%%%%\n%GGG%\n%%G%%\n%. .%\n%.%.%\n% P %\n%%%%%\n");
    assert!(losses.concat().contains("2 openings in the border became wall"));
}

#[test]
fn a_carried_symbol_whose_cell_has_changed_is_reported() {
    let mut file = MazeFile::parse_layout(b"%%%%%%%\n%1 F 2%\n%%%%%%%\n").unwrap();
    file.maze.grid.set_all([Pos::new(3, 1), Pos::new(5, 1)], crate::Tile::Pill);
    let (text, losses) = file.to_layout();
    assert_eq!(text, "%%%%%%%\n%1G. .%\n%%%%%%%\n");
    assert!(
        losses.concat().contains("Left out 2 symbols") && losses.concat().contains("no Pac-Man")
    );
}

#[test]
fn clipboard_rows_read_from_a_spreadsheet_or_a_text_editor() {
    for text in ["1\t2\r\n0\t4\r\n", "1,2\n0,4", " 1 2\n\n 0 4\n"] {
        assert_eq!(rows::parse(text).unwrap(), picture::grid("#. _P"));
    }
}

/// The example, with pieces of syntax spliced in anywhere.
fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let piece = select(
        &[
            "",
            "\n",
            "\r",
            ",",
            ";",
            "\t",
            " ",
            "\"",
            "#",
            "é",
            "-",
            "7",
            "1,2",
            "x",
            "[Ghost]",
            "[scatter]",
            "%",
            "G",
        ][..],
    );
    vec((0..WIKI.len(), 0..4_usize, piece), 0..4).prop_map(|edits| {
        let mut bytes = WIKI.as_bytes().to_vec();
        for (at, cut, piece) in edits {
            bytes.splice(at.min(bytes.len())..(at + cut).min(bytes.len()), piece.bytes());
        }
        bytes
    })
}

proptest! {
    #![proptest_config(arbitrary::seeded(2000))]

    #[test]
    fn any_maze_survives_writing_and_reading(maze in arbitrary::noise(), notes in vec("[a-c1-3,#\\[\\] ]{0,5}", 0..3)) {
        let file = MazeFile { extras: Extras { notes: notes.into_iter().map(Note::from).collect(), .. Extras::default() }, ..maze.into() };
        let again = read(&file.to_text());
        prop_assert_eq!((again.maze, again.game_syntax), (file.maze, Vec::new()));
    }

    #[test]
    fn any_layout_comes_back_whole_through_a_maze(rows in vec("[%.oPG1F_][%%. oPG1-4F#é',]{4}[%.P_]", 1..5)) {
        let text = rows.join("\n") + "\n%%%%%%\n";
        let maze = read(&MazeFile::parse_layout(text.as_bytes()).unwrap().to_text());
        prop_assert_eq!((maze.to_layout().0, maze.game_syntax), (text, Vec::new()));
    }

    #[test]
    fn any_bytes_give_an_error_or_a_maze_that_saves_clean(bytes in prop_oneof![1 => vec(any::<u8>(), 0..60), 9 => mangled()]) {
        for result in [MazeFile::parse(&bytes), MazeFile::parse_layout(&bytes)] {
            match result {
                Err(error) => prop_assert!(error.annotated("a.maze").contains("a.maze")),
                Ok(file) => {
                    let again = read(&file.to_text());
                    prop_assert_eq!((again.maze, again.game_syntax), (file.maze, Vec::new()));
                }
            }
        }
    }
}

#[test]
fn locks_are_one_short_note_that_a_spreadsheet_keeps() {
    let mut maze = crate::maze::picture::maze(crate::maze::picture::PLAYABLE);
    maze.locks = crate::maze::Area::spanning(Pos::new(2, 2), Pos::new(3, 3))
        .cells()
        .chain([Pos::new(5, 2)])
        .collect();
    let text = MazeFile::from(maze.clone()).to_text();
    assert!(text.ends_with("\n1,1\n# Locked 11x12: 2x2+2+2 1x1+5+2\n"), "{text}");
    let padded = text.replace("# Locked", "\"# Locked").replace("+5+2", "+5+2\",,,");
    assert_eq!(MazeFile::parse(padded.as_bytes()).unwrap().maze, maze);
    for remark in ["  # the logo", " keep this", "# 2 walls", ", by the second team"] {
        let file = read(&text.replace("+5+2", &format!("+5+2 1x1+2+2{remark}")));
        assert_eq!(file.maze, maze, "{remark}");
        assert!(file.to_text().contains(remark.trim_matches([' ', ','])));
        assert_eq!(read(&file.to_text()).maze, maze);
    }
    for damaged in [
        text.replace("11x12", "12x12"),
        text.replace("+5+2", "+5+99"),
        text.replace("+5+2", "+5"),
        text.replace("1x1+", "lx1+"),
        text.replace("+5+2", "+5+1o"),
    ] {
        let mut file = read(&damaged);
        assert!(file.has_unread_locks() && file.maze.is_locked(Pos::new(9, 9)), "{damaged}");
        assert_eq!(file.to_text(), damaged);
        file.maze.locks = maze.locks.clone();
        assert_eq!(read(&file.to_text()).maze, maze);
    }
}
