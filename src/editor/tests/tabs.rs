use super::*;
use crate::maze::Size;

/// `a.maze` and `b.maze`, each with one edit.
fn two_edited(env: &TestEnv) -> Editor {
    let mut editor =
        env.start(&["a.maze", "b.maze"].map(|name| env.put(name, &picture::maze(PLAYABLE))));
    editor.keys("3");
    for x in [3, 4] {
        editor.send(Event::Run(ToolCommand::Mirror(crate::Symmetry::None).into()));
        editor.drag(&[(x, 1)]);
        editor.keys("Ctrl+Tab");
    }
    editor
}

fn power_pills(maze: &Maze) -> Vec<i32> {
    maze.grid.find(|tile| tile == Tile::PowerPill).map(|pos| pos.x).collect()
}

#[test]
fn each_tab_has_its_own_history_view_and_selection() {
    let mut editor = two_edited(&TestEnv::new());
    editor.keys("Ctrl+Z Ctrl+A Ctrl+Plus");
    let view = editor.tab().view();
    editor.keys("Ctrl+Shift+Tab");
    assert_eq!(
        (editor.tab_row().as_str(), editor.tab().tool_state.selection),
        ("a.maze [b.maze*]", None)
    );
    assert!(editor.tab().view() != view);
    editor.send(Event::ShowTab(0));
    assert!(editor.tab().view() == view && editor.tab().tool_state.selection.is_some());
}

#[test]
fn cells_are_copied_from_one_tab_to_another() {
    let env = TestEnv::new();
    let mut editor = env
        .start(&[env.put("a.maze", &picture::maze("P.")), env.put("b.maze", &picture::maze("##"))]);
    editor.keys("Ctrl+A Ctrl+C Ctrl+Tab");
    let [Request::Copy(text)] = &editor.take_requests()[..] else { panic!("nothing was copied") };
    editor.send(Event::Paste(text.clone()));
    editor.keys("Enter");
    assert_eq!((editor.tab_row().as_str(), editor.picture().as_str()), ("a.maze [b.maze*]", "P."));
}

#[test]
fn browsing_leaves_no_trail_and_an_open_file_goes_to_its_tab() {
    let env = TestEnv::new();
    let [a, b, c] =
        ["a.maze", "b.maze", "c.maze"].map(|name| env.put(name, &picture::maze(PLAYABLE)));
    let mut editor = env.start(&[]);
    editor.send(Event::Browse(a.clone()));
    editor.send(Event::Browse(b));
    assert_eq!(editor.tab_row(), "[b.maze]");
    editor.drag(&[(3, 1)]);
    editor.keys("Ctrl+Z");
    editor.send(Event::Browse(c));
    editor.send(Event::Open(a));
    editor.send(Event::Open(env.path("../maze/b.maze")));
    assert_eq!(editor.tab_row(), "[b.maze] c.maze a.maze");
}

#[test]
fn generating_spares_a_maze_that_has_a_file_and_keeps_its_speeds() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.send(Event::SetField(Field::Speed(0), 0.55));
    editor.send(Event::SetGenerator(crate::Settings::default()));
    editor.keys("Ctrl+G Ctrl+G");
    assert_eq!((editor.tab_row().as_str(), editor.steps()), ("a.maze* [Untitled*]", 1));
    assert_eq!((editor.maze().grid.size(), editor.maze().speeds[0].value()), (Size::ARCADE, 0.55));

    editor.keys("Ctrl+Tab");
    editor.send(Event::SetGenerator(crate::Settings::default()));
    editor.keys("Ctrl+Shift+G");
    editor.until(|editor| matches!(editor.prompt(), Some(Prompt::Explore(map)) if map.candidate(0).is_some()));
    editor.send(Event::Dialog(DialogEvent::TakeCandidate(0)));
    assert_eq!(editor.tab_row(), "a.maze* Untitled* [Untitled 2*]");
    assert_eq!(editor.tabs()[0].maze().grid, picture::grid(PLAYABLE));
}

#[test]
fn closing_a_tab_asks_about_its_work_alone() {
    let env = TestEnv::new();
    let mut editor = two_edited(&env);
    editor.send(Event::CloseTab(1));
    assert!(editor.asks().starts_with("Save the changes to b.maze?"));
    editor.accept_default();
    assert_eq!(
        (editor.tab_row().as_str(), power_pills(&env.get("b.maze"))),
        ("[a.maze*]", vec![1, 4, 9])
    );
    editor.keys("Ctrl+W");
    editor.answer(Answer::Discard);
    assert_eq!(
        (editor.tab_row().as_str(), power_pills(&env.get("a.maze"))),
        ("[Untitled]", vec![1, 9])
    );
}

#[test]
fn quitting_asks_once_and_saves_every_tab() {
    let env = TestEnv::new();
    let mut editor = two_edited(&env);
    editor.keys("Ctrl+Q");
    assert!(editor.asks().starts_with("Save the changes to 2 mazes? a.maze\nb.maze"));
    assert_eq!(editor.take_requests(), []);
    editor.accept_default();
    assert_eq!(editor.take_requests(), [Request::Quit]);
    assert_eq!(["a.maze", "b.maze"].map(|name| power_pills(&env.get(name))[1]), [3, 4]);
}

#[test]
fn a_failed_save_stops_the_quitting() {
    let env = TestEnv::new();
    let mut editor = two_edited(&env);
    env.fill_disk();
    editor.keys("Ctrl+Q");
    editor.accept_default();
    assert!(editor.asks().contains("the disk is full"));
    assert_eq!((editor.take_requests(), editor.tab_row().as_str()), (vec![], "[a.maze*] b.maze*"));
}

#[test]
fn after_a_crash_one_prompt_restores_every_tab() {
    let env = TestEnv::new();
    drop(two_edited(&env));
    let mut editor = env.start(&[env.path("b.maze")]);
    assert!(
        ["a.maze, last edited", "b.maze, last edited"]
            .iter()
            .all(|line| editor.asks().contains(line))
    );
    editor.accept_default();
    assert_eq!((editor.asks().as_str(), editor.tab_row().as_str()), ("", "[a.maze*] b.maze*"));
    assert_eq!([0, 1].map(|index| power_pills(editor.tabs()[index].maze())[1]), [3, 4]);
}

#[test]
fn saving_over_another_tab_s_file_keeps_that_tab_s_work() {
    let mut editor = two_edited(&TestEnv::new());
    editor.keys("Ctrl+Shift+L");
    editor.type_path("b");
    editor.answer(Answer::Accept);
    assert_eq!(
        (editor.tab_row().as_str(), power_pills(editor.tabs()[1].maze())[1]),
        ("[b.maze] Untitled*", 4)
    );
}

#[test]
fn a_file_opened_during_a_play_test_is_fitted() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    let fitted = editor.tab().view();
    editor.keys("Ctrl+Plus F5");
    editor.send(Event::Browse(env.put("b.maze", &picture::maze(PLAYABLE))));
    assert!(editor.tab().view() == fitted && editor.tab().play_test().is_none());
}

#[test]
fn a_link_asks_for_its_site_once_and_opens_beside_unsaved_work() {
    let env = TestEnv::new();
    let mut editor = edited(&env);
    editor.keys("Ctrl+U");
    for address in ["mazes", " https://mazes.example/#maze=old"] {
        editor.choose_export(|choices| choices.site = address.into());
        editor.accept_default();
    }
    editor.keys("Ctrl+Shift+Y");
    editor.accept_default();
    let [Request::Copy(link), Request::Copy(playing)] = &editor.take_requests()[..] else {
        panic!("{}", editor.asks())
    };
    assert!(
        link.starts_with("https://mazes.example/#maze=")
            && *playing == link.replace("&edit", "&play")
    );
    let before = editor.maze().clone();
    editor.send(Event::Paste(link.clone()));
    assert_eq!((editor.tab_row().as_str(), editor.maze()), ("a.maze* [Untitled*]", &before));
    editor.send(Event::Paste(playing.clone()));
    assert!(editor.tab().play_test().is_some());
    editor.send(Event::Paste(link[..60].into()));
    assert!(editor.asks().contains("cut short") && editor.tabs().len() == 3);
}

#[test]
fn untitled_tabs_come_back_in_order_and_by_name() {
    let env = TestEnv::new();
    let stored = include_str!("../../../tests/stored/recovery-1-name.json");
    env.write("../../own/recovery/a.json", stored.replace("Untitled 3", "Untitled 10"));
    env.write("../../own/recovery/b.json", stored);
    for _ in 0..2 {
        let mut editor = env.start(&[]);
        editor.accept_default();
        assert_eq!(editor.tab_row(), "[Untitled 3*] Untitled 10*");
        editor.keys("3");
        editor.drag(&[(1, 0)]);
        env.pass(std::time::Duration::from_secs(1));
        editor.poll();
    }
}

#[test]
fn tabs_of_the_same_name_are_told_apart() {
    let env = TestEnv::new();
    let names = ["a.maze", "b.maze", "old/a.maze", "one/set/a.maze", "two/set/a.maze"];
    let editor = env.start(&names.map(|name| env.put(name, &picture::maze(PLAYABLE))));
    let labels: Vec<String> = editor.tabs().iter().map(|tab| editor.label_of(tab)).collect();
    assert_eq!(
        labels,
        ["a.maze (maze)", "b.maze", "a.maze (old)", "a.maze (set 1)", "a.maze (set 2)"]
    );
}
