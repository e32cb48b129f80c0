//! Getting about by keys, on any keyboard.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::{Tile, editor::Prompt};

impl Window {
    fn focused(&self) -> String {
        let node = self.harness.query_by(|node| node.is_focused() && node.label().is_some());
        node.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }
}

fn stroke(key: Key, place: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    })
}

#[test]
fn one_key_goes_round_the_panels_and_tab_follows_the_reading_order() {
    let mut window = Window::new();
    for stop in
        ["Tool choices", "Versions section", "Mazes section", "Generate section", "Ghosts section"]
    {
        window.press(Key::F8);
        assert_eq!(window.focused(), stop);
    }
    for field in [crate::editor::Field::GhostCount, crate::editor::Field::MeanSpeed] {
        window.press(Key::Tab);
        assert_eq!(window.focused(), field.name());
    }
    for stop in ["Difficulty section", "Problems section", "Shape section", ""] {
        window.press(Key::F8);
        assert_eq!(window.focused(), stop);
    }
    window.press_with(Modifiers::SHIFT, Key::F8);
    assert_eq!(window.focused(), "Shape section");
}

#[test]
fn a_group_of_choices_is_one_stop_with_the_arrows_inside() {
    let mut window = Window::new();
    for key in [Key::F8, Key::ArrowRight, Key::Tab, Key::ArrowDown, Key::Tab] {
        window.press(key);
    }
    let toolbox = window.editor().toolbox();
    assert_eq!(
        (toolbox.tool.name, toolbox.tile, window.focused().as_str()),
        ("Line", Tile::Pill, "Versions section")
    );
}

#[test]
fn the_menus_are_worked_by_keys() {
    let mut window = Window::new();
    for key in [Key::F10, Key::ArrowLeft, Key::ArrowDown, Key::Enter] {
        window.press(key);
    }
    assert!(matches!(window.editor().prompt(), Some(Prompt::Manual)));
}

#[test]
fn a_sign_typed_with_alt_gr_is_no_command_but_a_greek_letter_is() {
    let mut window = Window::new();
    window.ctrl(Key::A);
    for (text, steps) in [("€", 0), ("ę", 0), ("ε", 1), ("e", 2)] {
        let [down, up] = stroke(Key::E, Key::E, Modifiers::NONE);
        window.at_once([down, Event::Text(text.into()), up]);
        assert_eq!(window.editor().steps(), steps, "{text}");
    }
    let [down, up] = stroke(Key::AltRight, Key::AltRight, Modifiers::NONE);
    window.at_once(
        [down]
            .into_iter()
            .chain(stroke(Key::OpenCurlyBracket, Key::Num7, Modifiers::NONE))
            .chain([up]),
    );
    assert_eq!(window.editor().toolbox().tile, Tile::Wall);
}

#[test]
fn hebrew_closes_a_tab_and_dvorak_s_comma_does_not() {
    let mut window = Window::new();
    for (key, stays) in [(Key::Comma, true), (Key::Quote, false)] {
        window.at_once(stroke(key, Key::W, Modifiers::COMMAND));
        assert_eq!(window.editor().tab_row() == "[a.maze]", stays);
    }
}

#[test]
fn steering_goes_by_the_keys_places() {
    let mut window = Window::new();
    window.press(Key::F6);
    for (key, place, is_watched) in [(Key::A, Key::Q, true), (Key::Q, Key::A, false)] {
        window.at_once(stroke(key, place, Modifiers::NONE));
        assert_eq!(window.editor().tab().play_test().unwrap().is_watched(), is_watched);
    }
}

#[test]
fn in_a_browser_every_command_but_quit_keeps_a_key() {
    let ctx = egui::Context::default();
    crate::ui::keys::leave_to_browser(&ctx);
    let lost: Vec<&str> = crate::editor::rows()
        .filter(|row| crate::ui::keys::is_left_to_browser(&ctx, row))
        .map(|row| row.label)
        .collect();
    assert_eq!(lost, ["Quit"]);
    assert_eq!(
        crate::ui::keys::for_command(&ctx, crate::editor::FileCommand::New.into()).unwrap(),
        "Shift+N"
    );
}

#[test]
fn each_ghost_of_a_layout_is_a_stop_of_its_own() {
    let env = crate::editor::tests::TestEnv::new();
    let editor = env.start(&[env.write("a.lay", "%%%%%%\n%P.GG%\n%%%%%%\n")]);
    let mut window = Window::showing(env, editor);
    for key in [[Key::F8; 5].as_slice(), &[Key::Tab, Key::Tab, Key::ArrowRight]].concat() {
        window.press(key);
    }
    assert_eq!(window.editor().tab().document.to_file().to_layout().0, "%%%%%%\n%P.G1%\n%%%%%%\n");
}

#[test]
fn the_row_of_digits_chooses_a_code_on_czech_and_french_keyboards() {
    let mut window = Window::new();
    for (key, place, code) in [(Key::Minus, Key::Num6, 6), (Key::Plus, Key::Num1, 1)] {
        window.at_once(stroke(key, place, Modifiers::NONE));
        assert_eq!(window.editor().toolbox().tile.code(), code);
        assert!(window.editor().tab().advice().is_none());
    }
    // A Swiss keyboard has its + on Shift+1.
    window.at_once(stroke(Key::Plus, Key::Num1, Modifiers::SHIFT));
    assert!(window.editor().tab().advice().is_some());
}

#[test]
fn a_mac_is_told_its_own_keys() {
    use crate::editor::{FileAction, FileCommand, FolderCommand, ViewCommand};
    let mut window = Window::new();
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.settle();
    assert!(window.shows("Option+click") && !window.shows("Alt+click"));
    for (command, key) in [
        (FileCommand::Save.into(), "Cmd+S"),
        (ViewCommand::PreviousTab.into(), "Ctrl+Shift+Tab"),
        (FolderCommand::Act(FileAction::Trash).into(), "Backspace"),
    ] {
        assert_eq!(crate::ui::keys::for_command(&window.harness.ctx, command).unwrap(), key);
    }
    window.ctrl(Key::B);
    assert!(window.shows("Cmd+click") && !window.shows("Ctrl"));
    window.press(Key::ArrowRight);
    window.press(Key::Backspace);
    assert!(window.shows("Move a.maze to the trash?"));
}
