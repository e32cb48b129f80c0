//! The menus hold the common commands, and the search finds them all.

use super::*;
use crate::editor::{Command, MENUS, Placement, Prompt, Theme, ToolCommand, rows};

impl Window {
    fn search(&mut self, query: &str) {
        self.ctrl(Key::P);
        self.at_once([Event::Text(query.into())]);
    }
}

#[test]
fn the_menus_have_at_most_55_rows() {
    let mut window = Window::new();
    let buttons = |window: &Window| window.harness.query_all_by_role(egui::Role::Button).count();
    let closed = buttons(&window);
    let mut shown = 0;
    for menu in MENUS.iter().filter(|menu| menu.is_in_bar) {
        window.harness.get_by_role_and_label(egui::Role::Button, menu.title).click();
        window.settle();
        shown += buttons(&window) - closed;
        for row in menu.groups.iter().flatten() {
            match row.placement {
                // The rows for the other game are hidden now, but they count too.
                _ if row.placement == Placement::Menu
                    && !row.command.suits(window.editor().maze().game()) =>
                {
                    shown += 1;
                }
                Placement::Menu => assert!(window.shows(row.label), "{}", row.label),
                Placement::Submenu(title) => assert!(window.shows(title), "{title}"),
                Placement::SearchOnly => {}
            }
        }
        window.press(Key::Escape);
    }
    println!("The menus have {shown} rows.");
    assert!(shown <= 55, "{shown}");
}

#[test]
fn the_search_lists_every_command_and_egui_knows_every_key() {
    let mut window = Window::new();
    window.press(Key::F1);
    for row in rows() {
        let is_cursor = matches!(row.command, Command::Tool(ToolCommand::Cursor(_)));
        assert!(is_cursor || window.shows(row.label), "{}", row.label);
        assert!(row.shortcuts.iter().all(|shortcut| {
            Key::from_name(shortcut.key).is_some_and(|key| key.name() == shortcut.key)
        }));
    }
}

#[test]
fn the_search_runs_the_command_that_is_typed_chosen_or_clicked() {
    let mut window = Window::new();
    window.search("THEME light");
    window.press(Key::Enter);
    assert_eq!(window.editor().preferences().theme, Theme::Light);
    window.search("theme");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowUp, Key::Enter] {
        window.press(key);
    }
    assert_eq!(window.editor().preferences().theme, Theme::Dark);
    window.search("fill");
    window.press(Key::Enter);
    assert_eq!((window.editor().toolbox().tool.name, window.editor().steps()), ("Fill", 0));
    window.search("ctrl+l");
    window.click("Open by path…");
    assert!(matches!(window.editor().prompt(), Some(Prompt::Path(_))));
}

#[test]
fn a_search_for_a_new_maze_offers_one_and_generates_nothing() {
    let mut window = Window::new();
    window.search("new maze");
    window.press(Key::Enter);
    assert!(window.shows("Start with"));
}

#[test]
fn the_search_says_why_a_command_does_not_apply_and_stays_open() {
    let mut window = Window::new();
    for (query, why) in [
        ("undo", "There is nothing to undo."),
        ("rename", "Open the folder view first"),
        ("convert", "only for a Berkeley layout"),
        ("no such thing", "No command matches."),
    ] {
        window.search(query);
        window.press(Key::Enter);
        assert!(window.shows(why), "{query}");
        window.press(Key::Escape);
        assert!(window.editor().prompt().is_none());
    }
}

#[test]
fn the_end_of_the_search_is_reached_by_keys_in_a_small_window() {
    let mut window = Window::fresh();
    window.harness.set_size([1024.0, 640.0].into());
    window.press(Key::F1);
    (0..12).for_each(|_| window.press(Key::PageDown));
    let [last, footer] =
        ["Pan", "Do this on the canvas."].map(|label| window.harness.get_by_label(label).rect());
    assert!(last.bottom() < footer.top() && footer.bottom() < 640.0, "{last:?} {footer:?}");
}
