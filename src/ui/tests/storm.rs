//! Random clicks, drags and keys, which must never panic or corrupt the history.

use egui::pos2;

use super::*;
use crate::{
    editor::{Answer, Event as Sent, Form, Prompt},
    maze::Random,
};

fn random_events(random: &mut Random, window: &Window) -> Vec<Event> {
    let screen = window.harness.ctx.content_rect().size();
    let mut point =
        || pos2(random.below(screen.x as usize) as f32, random.below(screen.y as usize) as f32);
    let from = point();
    let to = point();
    let held = [
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ][random.below(4)];
    let shortcuts: Vec<_> =
        crate::editor::rows().flat_map(|row| &row.shortcuts).filter(|key| key.key != "W").collect();
    let press =
        |key, modifiers| vec![key_event(key, modifiers, true), key_event(key, modifiers, false)];
    match random.below(12) {
        0..3 => {
            vec![Event::PointerMoved(from), button(from, held, true), button(from, held, false)]
        }
        3 => vec![Event::PointerMoved(from), button(from, held, true), Event::PointerMoved(to)],
        4 => vec![
            button(to, held, false),
            Event::PointerMoved(from),
            Event::Zoom(0.5 + random.below(3) as f32),
        ],
        5 => press(
            [Key::Escape, Key::Escape, Key::Enter, Key::Tab][random.below(4)],
            Modifiers::NONE,
        ),
        6 => {
            let digit = random.below(10).to_string();
            [press(Key::from_name(&digit).unwrap(), Modifiers::NONE), vec![Event::Text(digit)]]
                .concat()
        }
        7 => vec![Event::Paste("1,2\n4,9".into())],
        _ => {
            let shortcut = shortcuts[random.below(shortcuts.len())];
            press(
                Key::from_name(shortcut.key).unwrap(),
                Modifiers { command: shortcut.command, shift: shortcut.shift, ..Modifiers::NONE },
            )
        }
    }
}

#[test]
fn a_storm_of_input_leaves_a_history_that_undoes_and_redoes() {
    // `STORM_SEED=7 cargo test storm` plays one storm again, the same every time.
    let seeds = std::env::var("STORM_SEED").map_or(0..4, |seed| {
        let seed: u64 = seed.parse().unwrap();
        seed..seed + 1
    });
    for seed in seeds {
        println!("STORM_SEED={seed}");
        let mut window = Window::fresh();
        let mut random = Random::new(seed);
        window.harness.set_size([DEFAULT_SIZE, [1024.0, 640.0]][seed as usize % 2].into());
        // Slow work stays pending for a while, so that input arrives in the middle of it.
        window.env.delay_jobs(20);
        let mut firsts = std::collections::HashMap::new();
        for _ in 0..1200 {
            let tab = window.editor().tab();
            if window.editor().steps() == 0 && !tab.has_open_draft() {
                firsts.insert(tab.id, tab.maze().clone());
            }
            let events = random_events(&mut random, &window);
            window.harness.input_mut().events.extend(events);
            window.harness.step();
            // These lead to another document.
            let editor = &mut window.harness.state_mut().editor;
            if matches!(
                editor.prompt(),
                Some(
                    Prompt::Path(_)
                        | Prompt::Unsaved { .. }
                        | Prompt::Form {
                            form: Form::New { game: crate::maze::GameKind::Framework, .. },
                            ..
                        }
                )
            ) {
                editor.answer(Answer::Cancel);
            }
        }
        let editor = &mut window.harness.state_mut().editor;
        editor.answer(Answer::Cancel);
        let mut edits = 0;
        for index in 0..editor.tabs().len() {
            editor.send(Sent::ShowTab(index));
            editor.go_to_step(usize::MAX);
            let last = editor.maze().clone();
            let done = editor.steps();
            editor.go_to_step(0);
            assert_eq!(editor.maze(), &firsts[&editor.tab().id]);
            editor.go_to_step(done);
            assert_eq!(editor.maze(), &last);
            edits += done;
        }
        assert!(edits > 10, "seed {seed} made only {edits} edits");
    }
}
