use super::*;
use crate::rating::{Rating, Sampling, rate};

impl Window {
    fn rating(&mut self) -> Rating {
        self.until(|window| window.editor().tab().meter.is_settled());
        self.editor().tab().meter.rating().unwrap().clone()
    }
}

#[test]
fn the_meter_follows_edits_agrees_with_rate_and_is_dragged_to_tune() {
    let mut window = Window::fresh();
    let first = window.rating();
    assert_eq!(Ok(&first), rate(window.editor().maze(), &Sampling::default()).as_ref());
    window.type_into("Mean speed", "1.15");
    window.press(Key::Enter);
    assert!(window.rating().difficulty() > first.difficulty() + 20.0 && window.shows("harder"));

    let grid = window.editor().maze().grid.clone();
    let meter = window.harness.get_by_label("Difficulty").rect();
    window.drag_with(PointerButton::Primary, meter.center(), meter.center());
    assert!((window.rating().difficulty() - 50.0).abs() < 7.0 && window.shows("Tuned to"));
    assert_eq!((&window.editor().maze().grid, window.editor().steps()), (&grid, 2));

    window.drag((1, 20), (26, 20));
    window.until(|window| window.shows("Fix the errors first"));
}

#[test]
fn an_arrow_takes_over_from_the_bot() {
    let mut window = Window::fresh();
    window.press(Key::F6);
    assert!(window.editor().tab().play_test().unwrap().is_watched());
    window.press(Key::ArrowLeft);
    assert!(!window.editor().tab().play_test().unwrap().is_watched());
}

#[test]
fn a_section_folds_and_that_is_remembered() {
    let mut window = Window::new();
    window.click("Generate section");
    assert!(
        !window.shows("All settings") && window.editor().preferences().folded.contains("Generate")
    );
}
