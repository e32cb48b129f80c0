use super::*;
use crate::{Algorithm, Settings, Size, Style, Symmetry, generate};

#[test]
fn generate_uses_the_panel_s_settings_and_asks_nothing() {
    let mut window = Window::new();
    let before = window.editor().picture();
    assert!(window.shows("11×12 is too small"), "it starts with the open maze's size");
    window.unfold_settings();
    window.click("Thin");
    window.click("Prim");
    window.click("Symmetry both ways");
    for (field, text) in [
        ("Generated width", "21"),
        ("Generated height", "15"),
        ("Generated tunnels", "0"),
        ("Loops", "30"),
        ("Seed", "42"),
    ] {
        window.type_into(field, text);
    }
    window.ctrl(Key::G);
    let size = Size::clamped(21, 15);
    let symmetry = Symmetry::Both;
    let settings = Settings {
        style: Style::Thin,
        algorithm: Algorithm::Prim,
        symmetry,
        size,
        seed: 42,
        loops: Some(30),
        tunnels: Some(0),
        ghosts: crate::maze::picture::maze(PLAYABLE).speeds.len(),
        ..Settings::default()
    };
    assert_eq!(window.editor().maze(), &generate(&settings).unwrap());
    assert_eq!(window.editor().toolbox().tile, Tile::Wall, "typed digits stay in their field");
    window.click("Tab a.maze");
    assert_eq!(window.editor().picture(), before);
}

#[test]
fn each_generation_has_a_new_seed_unless_it_is_locked() {
    let mut window = Window::fresh();
    let generated = |window: &mut Window| {
        window.harness.get_by_role_and_label(egui::Role::Button, "Generate").click();
        window.settle();
        window.editor().picture()
    };
    let first = generated(&mut window);
    let second = generated(&mut window);
    window.unfold_settings();
    window.click("Keep");
    assert!(first != second && second == generated(&mut window));
    assert!(window.editor().tab().notice.as_ref().unwrap().contains("Keep is holding"));
}

#[test]
fn a_click_or_enter_on_the_map_takes_that_level_and_its_aims() {
    let mut window = Window::fresh();
    let explore = |window: &mut Window| window.until(|window| window.shows("Level 14"));
    let aims = |window: &Window| {
        let settings = window.editor().generator();
        [settings.junctions, settings.bends].map(|aim| aim.unwrap().value())
    };
    window.click("Explore");
    explore(&mut window);
    window.click("Level 11");
    assert_eq!(aims(&window).map(|aim| aim.to_string()), ["8.5", "15"]);
    assert_eq!(window.editor().maze(), &generate(&window.editor().generator()).unwrap());

    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    explore(&mut window);
    window.press(Key::ArrowUp);
    window.press(Key::Enter);
    let [junctions, bends] = aims(&window);
    assert!((11.0..13.0).contains(&junctions) && bends < 8.0);

    window.click("Explore");
    explore(&mut window);
    window.click("Small changes to my maze");
    explore(&mut window);
    assert!(window.shows("Back to the map"));
}

#[test]
fn a_selection_gets_new_corridors_and_the_figures_follow() {
    let mut window = Window::fresh();
    let before = window.editor().maze().grid.clone();
    window.press(Key::S);
    window.drag((0, 0), (27, 10));
    window.harness.get_by_role_and_label(egui::Role::Button, "Generate").click();
    window.settle();
    let changed: Vec<Pos> = window.editor().maze().grid.differences(&before).collect();
    assert!(!changed.is_empty() && changed.iter().all(|pos| pos.y <= 10));
    assert!(
        window.shows("Ready to play")
            && window.shows(&format!(
                "Junctions: {}, arcade 34–44",
                window.editor().tab().findings().shape.junctions
            ))
    );
}

#[test]
fn ghosts_are_typed_with_a_point_or_a_comma_one_step_a_field() {
    let mut window = Window::new();
    for (field, text) in [
        ("Ghost count", "2"),
        ("Ghost 1 speed", "0,75"),
        ("Ghost 2 speed", "1.25"),
        ("Ghost 2 corner y", "4"),
    ] {
        window.type_into(field, text);
        window.press(Key::Enter);
    }
    let maze = window.editor().maze().clone();
    assert_eq!(
        (maze.speeds[0].value(), maze.speeds[1].value(), maze.corners[1]),
        (0.75, 1.25, Pos::new(9, 4))
    );
    assert_eq!(window.editor().steps(), 4);

    window.type_into("Ghost 1 speed", "9");
    window.press(Key::Escape);
    assert_eq!(window.editor().maze(), &maze);
    window.type_into("Ghost 1 speed", "0.5");
    window.ctrl(Key::S);
    assert_eq!(window.env.get("a.maze").speeds[0].to_string(), "0.50");
}

#[test]
fn a_problem_is_shown_by_a_click_previewed_by_a_hover_and_fixed_in_one_step() {
    let mut window = Window::new();
    window.drag((4, 2), (4, 2));
    assert!(window.shows("1 error"));
    window.harness.get_by_label_contains("The dead end at 4,3").click();
    window.settle();
    assert_eq!(window.editor().tab().highlighted_area.map(|area| area.min), Some(Pos::new(4, 3)));

    window.harness.get_by_label("Fix").hover();
    window.until(|window| window.shows("Opened the corridor at 4,3"));
    assert_eq!(window.tile(4, 2), Tile::Wall);
    window.click("Fix");
    assert_eq!((window.tile(4, 2), window.editor().steps()), (Tile::Pill, 2));

    window.drag((5, 8), (5, 5));
    window.click("Add what the maze lacks");
    assert!(window.editor().maze().grid.marker(Tile::PacMan).is_some());
    window.drag((4, 2), (4, 2));
    window.click("Fix all");
    assert!(window.shows("Ready to play"));
}

#[test]
fn digits_typed_just_before_and_after_tab_stay_in_their_own_fields() {
    let mut window = Window::new();
    window.type_into("Ghost 1 speed", "");
    let typed =
        |text: &str| text.chars().map(|letter| Event::Text(letter.into())).collect::<Vec<_>>();
    let tab = [true, false].map(|pressed| key_event(Key::Tab, Modifiers::NONE, pressed));
    window.at_once([typed("0.55"), tab.into(), typed("9")].concat());
    window.press(Key::Enter);
    let maze = window.editor().maze();
    assert_eq!((maze.speeds[0].value(), maze.corners[0]), (0.55, Pos::new(9, 1)));
}

#[test]
fn the_problems_heading_and_the_first_problem_are_in_sight_at_every_size() {
    let mut window = Window::new();
    window.unfold_settings();
    window.click("Thin");
    window.drag((4, 2), (4, 2));
    for size in [DEFAULT_SIZE, [1024.0, 640.0], [800.0, 500.0]] {
        window.harness.set_size(size.into());
        window.settle();
        let bottom = window.harness.get_by_label("Maze canvas").rect().bottom();
        for label in ["Problems section", "Fix"] {
            assert!(
                window.harness.get_by_label(label).rect().bottom() <= bottom,
                "{label} at {size:?}"
            );
        }
    }
}

#[test]
fn both_panels_are_resized_by_their_edges_and_the_next_start_keeps_that() {
    let canvas = |window: &Window| window.editor().tab().view().rect;
    let mut window = Window::fresh();
    let before = canvas(&window);
    for (edge, outwards) in [(before.left_center(), -1.0), (before.right_center(), 1.0)] {
        let [from, to] = [-2.0, -60.0].map(|points| edge + egui::vec2(points * outwards, 0.0));
        let steps = [
            Event::PointerMoved(from),
            button(from, PointerButton::Primary, true),
            Event::PointerMoved(to),
            button(to, PointerButton::Primary, false),
        ];
        for event in steps {
            window.at_once([event]);
        }
    }
    assert_eq!((canvas(&window).width(), window.editor().steps()), (before.width() - 120.0, 0));
    window.harness.state_mut().editor.store_preferences();
    let again = Window::showing(window.env.clone(), window.env.start(&[]));
    assert_eq!(canvas(&again), canvas(&window));
}

#[test]
fn a_dialog_closes_the_tooltip_that_was_showing() {
    let mut window = Window::fresh();
    window.harness.get_by_label("Wall").hover();
    window.until(|window| window.shows("Neither Pac-Man nor the ghosts can pass a wall."));
    window.ctrl(Key::N);
    assert!(
        window.shows("New maze")
            && !window.shows("Neither Pac-Man nor the ghosts can pass a wall.")
    );
}

#[test]
fn with_eight_ghosts_the_difficulty_and_the_problems_stay_in_sight() {
    let mut window = Window::fresh();
    window.type_into(&crate::editor::Field::GhostCount.name(), "8");
    window.press(Key::Enter);
    for height in [DEFAULT_SIZE[1], 700.0] {
        window.harness.set_size(egui::vec2(DEFAULT_SIZE[0], height));
        window.until(|window| window.editor().tab().meter.is_settled());
        let [button, heading] =
            ["Harder", "Problems section"].map(|label| window.harness.get_by_label(label).rect());
        assert!(button.bottom() <= heading.top() && heading.bottom() < height, "{height}");
    }
}

#[test]
fn the_generator_s_symmetry_is_the_mirror() {
    let mut window = Window::fresh();
    window.click("Symmetry both ways");
    assert_eq!(
        [window.editor().tab().tool_state.mirror(), window.editor().generator().symmetry],
        [crate::Symmetry::Both; 2]
    );
}

#[test]
fn help_opens_every_page_of_the_manual() {
    let mut window = Window::new();
    window.press_with(Modifiers::SHIFT, Key::F1);
    assert!(window.shows("Your first level"));
    for page in ["Editing", "Generating", "Difficulty", "Files", "Browser", "Commands", "Rules"] {
        window.harness.get_all_by_role_and_label(egui::Role::Button, page).last().unwrap().click();
        window.settle();
    }
    assert!(window.shows("lost-ghost"));
}

#[test]
fn at_1280_by_800_the_right_panel_is_whole_and_its_buttons_never_move() {
    let mut window = Window::fresh();
    window.harness.set_size([1280.0, 800.0].into());
    window.until(|window| window.editor().tab().meter.is_settled());
    let bottom = window.harness.get_by_label("Maze canvas").rect().bottom();
    assert!(window.harness.get_by_label_contains("Longest corridor").rect().bottom() <= bottom);
    let places = |window: &Window| {
        ["Generate", "Explore"]
            .map(|label| window.harness.get_by_role_and_label(egui::Role::Button, label).rect())
    };
    let before = places(&window);
    window.ctrl(Key::A);
    assert_eq!(places(&window), before);
}

#[test]
fn a_message_that_is_too_long_for_the_status_bar_can_be_read_whole() {
    let mut window = Window::fresh();
    window.harness.set_size([1024.0, 640.0].into());
    window.ctrl(Key::A);
    window.ctrl(Key::K);
    window.ctrl(Key::G);
    assert!(!window.shows("Message"));
    window.harness.set_size([720.0, 640.0].into());
    window.settle();
    window.click("More…");
    assert!(window.editor().asks().ends_with("no room for other corridors there."));
}

#[test]
fn pointing_at_a_version_changes_nothing_and_a_click_goes_to_it() {
    let mut window = Window::fresh();
    let canvas = window.harness.get_by_label("Maze canvas").rect();
    let first = window.editor().maze().clone();
    window.ctrl(Key::G);
    let second = window.editor().maze().clone();
    window.harness.get_by_label("Version: DFS, seed 0").hover();
    window.settle();
    assert_eq!(window.editor().maze(), &second);
    window.click("Version: DFS, seed 0");
    assert_eq!(window.editor().maze(), &first);
    window.press(Key::Period);
    assert_eq!(
        (window.editor().maze(), window.harness.get_by_label("Maze canvas").rect()),
        (&second, canvas)
    );
}

#[test]
fn edits_leave_no_old_pictures_in_memory() {
    let mut window = Window::fresh();
    window.drag((1, 1), (1, 1));
    let textures_after_an_edit = |window: &mut Window| {
        window.ctrl(Key::Z);
        window.ctrl(Key::Y);
        assert!(window.shows("then 1 edit"));
        window.harness.ctx.tex_manager().read().num_allocated()
    };
    let at_first = textures_after_an_edit(&mut window);
    for _ in 0..5 {
        assert_eq!(textures_after_an_edit(&mut window), at_first);
    }
}

#[test]
fn a_coarse_outline_offers_a_size_at_which_it_reads() {
    let mut window = Window::fresh();
    window.unfold_settings();
    for label in ["Outline", "Heart", "Use 40×37"] {
        window.harness.get_all_by_label(label).last().unwrap().click();
        window.settle();
    }
    window.ctrl(Key::G);
    let grid = &window.editor().maze().grid;
    assert!(
        grid.size().width() == 40
            && grid.far_outside().has(Pos::new(3, 33))
            && !window.shows("Use 40×37")
    );
}
