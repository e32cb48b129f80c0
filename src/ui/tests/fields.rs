//! Every field takes exactly what is typed into it, key by key.

use super::*;
use crate::editor::{Event as EditorEvent, Form, Prompt};

impl Window {
    fn field<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        self.harness.get_by(move |node| {
            node.label().as_deref() == Some(label) && node.role() != egui::Role::Label
        })
    }

    /// Types `text`, and checks that the field neither rewrites it nor grows.
    fn type_exactly(&mut self, label: &str, text: &str) {
        let width = self.field(label).rect().width();
        self.type_into(label, text);
        assert_eq!(self.field(label).value().as_deref(), Some(text), "{label}");
        assert!(self.field(label).rect().width() <= width + 1.0, "{label}");
    }

    fn form(&self) -> &Form {
        let Some(Prompt::Form { form, .. }) = self.editor().prompt() else {
            panic!("no form is open")
        };
        form
    }
}

#[test]
fn the_panels_fields_take_what_is_typed_and_step_by_the_arrows() {
    type Read = fn(&Editor) -> f64;
    let cases: [(&str, &str, f64, f64, Read); 12] = [
        ("Mean speed", "0.7", 0.7, 0.71, |editor| editor.maze().mean_speed()),
        ("Ghost 1 speed", "0,65", 0.65, 0.66, |editor| editor.maze().speeds[0].value()),
        ("Ghost 2 speed", "0.50000000000000000000", 0.5, 0.51, |editor| {
            editor.maze().speeds[1].value()
        }),
        ("Ghost 1 corner x", "12", 12.0, 13.0, |editor| editor.maze().corners[0].x.into()),
        ("Ghost 1 corner y", "05", 5.0, 6.0, |editor| editor.maze().corners[0].y.into()),
        ("Ghost count", "12", 12.0, 13.0, |editor| editor.maze().speeds.len() as f64),
        ("Generated width", "037", 37.0, 38.0, |editor| editor.generator().size.width().into()),
        ("Generated height", "120", 120.0, 121.0, |editor| editor.generator().size.height().into()),
        ("Generated tunnels", "03", 3.0, 4.0, |editor| editor.generator().tunnels.unwrap() as f64),
        ("Loops", "25", 25.0, 26.0, |editor| f64::from(editor.generator().loop_percent())),
        ("Junctions to aim at", "19,5", 19.5, 20.0, |editor| {
            editor.generator().junctions.unwrap().value()
        }),
        ("Bends to aim at", "12", 12.0, 12.5, |editor| editor.generator().bends.unwrap().value()),
    ];
    let mut window = Window::fresh();

    window.unfold_settings();
    window.click("Thin");
    for (label, text, typed, stepped, read) in cases {
        window.type_exactly(label, text);
        assert!((read(window.editor()) - typed).abs() < 0.006, "{label}");
        window.press(Key::ArrowUp);
        window.press(Key::Enter);
        assert!((read(window.editor()) - stepped).abs() < 0.006, "{label}");
    }
    window.type_exactly("Seed", "0042");
    assert_eq!(window.editor().generator().seed, 42);
}

#[test]
fn the_dialogs_fields_take_what_is_typed() {
    let mut window = Window::fresh();
    window.ctrl(Key::N);
    window.type_exactly("New width", "105");
    window.type_exactly("New height", "007");
    assert!(matches!(window.form(), Form::New { size, .. } if size.to_string() == "105×7"));
    window.press(Key::Escape);
    window.ctrl(Key::E);
    window.type_exactly("Scale", "016");
    assert!(window.editor().export_choices().style.scale == Some(16));
    window.press(Key::Escape);
    window
        .harness
        .state_mut()
        .editor
        .send(EditorEvent::Run(crate::editor::MakeCommand::Set.into()));
    window.settle();
    window.click("Rising from");
    for (label, text) in [("Levels", "012"), ("First difficulty", "35"), ("Last difficulty", "100")]
    {
        window.type_exactly(label, text);
    }
    let Form::Set(set) = window.form() else { panic!("another form is open") };
    assert_eq!((set.count, set.ramp), (12, Some(crate::batch::Ramp(35.0, 100.0))));
}

#[test]
fn a_text_that_is_not_wholly_a_number_in_range_changes_nothing() {
    let mut window = Window::fresh();
    let before = (window.editor().maze().clone(), window.editor().generator());
    window.unfold_settings();
    for label in ["Mean speed", "Ghost 1 speed", "Ghost count", "Generated width", "Seed"] {
        for text in ["NaN", "Infinity", "inf", "1%", "2up", "1,234,567", "1d", "99999"] {
            if (label, text) != ("Seed", "99999") {
                window.type_exactly(label, text);
                assert!(window.shows("Type a "), "{label}: {text}");
                window.press(Key::Enter);
                let after = (window.editor().maze().clone(), window.editor().generator());
                assert_eq!(after, before, "{label}: {text}");
            }
        }
    }
    assert!(!window.editor().preferences().seed_locked && window.editor().steps() == 0);
}

#[test]
fn a_value_typed_just_before_ctrl_tab_stays_in_its_own_tab() {
    let env = TestEnv::new();
    let maze = crate::maze::picture::maze(PLAYABLE);
    let editor = env.start(&[env.put("a.maze", &maze), env.put("b.maze", &maze)]);
    let mut window = Window::showing(env, editor);
    window.type_into("Ghost 1 speed", "0.");
    let ctrl = Modifiers { ctrl: true, ..Modifiers::COMMAND };
    window.at_once([
        Event::Text("5".into()),
        key_event(Key::Tab, ctrl, true),
        key_event(Key::Tab, ctrl, false),
    ]);
    window.press(Key::Enter);
    let speeds: Vec<_> =
        window.editor().tabs().iter().map(|tab| tab.maze().speeds[0].to_string()).collect();
    assert_eq!(speeds, ["0.50", "0.85"]);
}

#[test]
fn unfolding_the_settings_does_not_widen_their_panel() {
    let mut window = Window::fresh();
    let place = window.field("DFS").rect();
    for label in ["All settings", "Thin"] {
        window.click(label);
        assert_eq!(window.field("DFS").rect(), place, "{label}");
    }
}
