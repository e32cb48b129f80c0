//! The bottom line: where the pointer is, what the buttons do, and whether the maze is ready.

use egui::{Align, Color32, Label, Layout, RichText, TextStyle, Ui};

use super::{editor_view::EditorView, keys, widgets};
use crate::{
    analysis::Readiness,
    editor::{Activity, Event, Folder, PlayTest, Tab, ToolCommand},
    maze::counted,
    play::{Mode, TICKS_PER_SECOND},
};

const WATCHING: &str =
    "The bot plays · an arrow takes over · F is fast · Space pauses · Esc goes back to editing";
const PLAYING: &str = "Arrows or WASD steer · Space pauses · R restarts · Esc goes back to editing";

pub(super) fn show(ui: &mut Ui, editor: EditorView<'_>) {
    if editor.folder().is_some_and(Folder::is_view_open) {
        let hint = "Double click opens · Ctrl+click or Shift+click selects several · right click offers more";
        return drop(ui.horizontal(|ui| advise(ui, editor, editor.tab().notice.as_deref(), hint)));
    }
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            verdict(ui, editor.tab());
            if let Activity::Waiting(doing, _) = editor.tab().activity() {
                ui.separator();
                if ui
                    .button("Cancel")
                    .on_hover_text("Stop, and keep the maze as it is (Escape)")
                    .clicked()
                {
                    editor.run(ToolCommand::Cancel);
                }
                ui.label(format!("{doing}…"));
                ui.spinner();
            }
            ui.add_space(12.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let tab = editor.tab();
                ui.label(tab.play_test().map_or_else(|| about_cell(tab), about_game));
                ui.separator();
                match tab.play_test() {
                    Some(play) if play.is_watched() => advise(ui, editor, None, WATCHING),
                    Some(_) => advise(ui, editor, None, PLAYING),
                    None => advise(ui, editor, tab.notice.as_deref(), editor.hint()),
                }
            });
        });
    });
}

/// Shows the notice if there is one, and else the hint. A button opens whatever is too long for the bar.
fn advise(ui: &mut Ui, editor: EditorView<'_>, notice: Option<&str>, hint: &str) {
    const BUTTON_WIDTH: f32 = 62.0;
    let text = keys::named(ui.ctx(), notice.unwrap_or(hint));
    let font = TextStyle::Body.resolve(ui.style());
    let is_long = ui.painter().layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER).size().x
        > ui.available_width();
    let has_button = is_long && notice.is_some();
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - if has_button { BUTTON_WIDTH } else { 0.0 });
        let words = RichText::new(&text);
        ui.add(Label::new(if notice.is_some() { words.strong() } else { words.weak() }).truncate());
    });
    if has_button && ui.button("More…").on_hover_text("Read the whole message.").clicked() {
        editor.send(Event::Report("Message".into(), text));
    }
}

fn about_game(play: &PlayTest) -> String {
    let mode = match play.game.mode() {
        None => "no ghosts",
        Some(Mode::Scatter) => "ghosts scatter",
        Some(Mode::Chase) => "ghosts chase",
        Some(Mode::Random) => "ghosts wander",
        Some(Mode::Frightened) => "ghosts are frightened",
    };
    let seconds = play.game.now.ticks / TICKS_PER_SECOND;
    let eaten = play.game.percent_eaten();
    format!("{}:{:02} · {eaten}% of the pills eaten · {mode}", seconds / 60, seconds % 60)
}

fn about_cell(tab: &Tab) -> String {
    let grid = &tab.maze().grid;
    let cell = tab.tool_state.target();
    let selected = tab
        .tool_state
        .selection
        .map_or_else(String::new, |area| format!(" · {} selected", area.size()));
    let pills = counted(tab.findings().pills, "pill");
    format!("{cell} {} · {} · {pills}{selected}", grid.at(cell).name(), grid.size())
}

fn verdict(ui: &mut Ui, tab: &Tab) {
    let is_stray = tab.document.is_stray();
    let readiness =
        if is_stray { Readiness::Errors(1) } else { tab.findings().verdict.readiness() };
    let text = match readiness {
        _ if is_stray => "Crashes the game: move it out of data/maze".to_owned(),
        _ if tab.findings().is_unfinished() => return drop(ui.weak("Not playable yet")),
        Readiness::Errors(_) | Readiness::Unreadable => readiness.to_string(),
        _ if !tab.is_checked() => return drop(ui.weak("Checking…")),
        Readiness::NeedsSaving => "Save this file, or the game cannot load it".to_owned(),
        Readiness::MayHang => "A game here may never end".to_owned(),
        Readiness::Ready => "Ready to play".to_owned(),
    };
    let (icon, colour) = widgets::readiness_mark(ui, readiness);
    ui.colored_label(colour, text);
    widgets::icon(ui, icon, colour);
}
