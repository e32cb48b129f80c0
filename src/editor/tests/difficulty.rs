use super::*;
use crate::rating::Direction;

/// An editor with a small level that has been rated.
fn rated(env: &TestEnv) -> Editor {
    let maze = crate::generate(&crate::Settings {
        size: crate::Size::clamped(22, 22),
        ..crate::Settings::default()
    })
    .unwrap();
    let mut editor = env.start(&[env.put("a.maze", &maze)]);
    editor.send(Event::View(ViewChange::Canvas(
        emath::Rect::from_min_size(emath::Pos2::ZERO, emath::vec2(500.0, 500.0)),
        1.0,
    )));
    editor.until(|editor| editor.tab().meter.is_settled());
    editor
}

#[test]
fn advice_is_one_step_leads_to_more_and_ends_with_an_edit() {
    let env = TestEnv::new();
    let mut editor = rated(&env);
    editor.keys("Plus");
    let best = editor.tab().suggestions()[0].clone();
    env.hold_jobs();
    editor.keys("A");
    assert_eq!((editor.maze(), editor.steps()), (&*best.edit.maze, 1));
    assert_eq!(editor.tab().advice().unwrap().0, Direction::Harder);
    editor.keys("Ctrl+Z");
    assert!(editor.tab().advice().is_none());
}

#[test]
fn the_meter_compares_with_the_last_save() {
    let mut editor = rated(&TestEnv::new());
    let start = editor.tab().meter.rating().unwrap().difficulty();
    for speed in [0.9, 1.0, 1.1] {
        editor.send(Event::SetField(Field::MeanSpeed, speed));
        editor.send(Event::FinishField);
        editor.until(|editor| editor.tab().meter.is_settled());
    }
    let meter = &editor.tab().meter;
    assert!((meter.rating().unwrap().difficulty() - meter.change().unwrap() - start).abs() < 1e-9);
    editor.keys("Ctrl+S");
    assert_eq!(editor.tab().meter.change(), None);
}
