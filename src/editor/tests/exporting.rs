//! The Export dialog shows what will be written or copied.

use super::*;
use crate::{render::Look, storage::Kind};

impl Editor {
    fn export_dialog(&self) -> &ExportDialog {
        let Some(Prompt::Export(dialog)) = self.prompt() else { panic!("{}", self.asks()) };
        dialog
    }

    pub(crate) fn export_choices(&self) -> ExportChoices {
        self.export_dialog().choices().clone()
    }

    pub(super) fn choose_export(&mut self, change: impl FnOnce(&mut ExportChoices)) {
        let mut choices = self.export_choices();
        change(&mut choices);
        self.send(Event::Dialog(DialogEvent::ChooseExport(choices)));
        self.poll();
    }

    fn preview(&self) -> &(Sample, Vec<String>) {
        self.export_dialog().preview.as_ref().unwrap().as_ref().unwrap()
    }
}

#[test]
fn the_preview_of_a_text_is_what_is_written_or_copied() {
    let env = TestEnv::new();
    let mut editor = env.editing(PLAYABLE);
    editor.preferences.site = Some("https://mazes.example/".into());
    let files = [Kind::Layout, Kind::Csv].map(ExportFormat::File);
    for format in files.into_iter().chain([ExportFormat::Array, ExportFormat::Link { plays: true }])
    {
        editor.keys("Ctrl+E");
        editor.choose_export(|choices| choices.format = format);
        let Sample::Text(shown) = &editor.preview().0 else { panic!("{format:?}") };
        let shown = shown.clone();
        editor.accept_default();
        let exported = if let ExportFormat::File(kind) = format {
            editor.type_path("b");
            env.text(&format!("../../b.{}", kind.extension()))
        } else {
            let [Request::Copy(text)] = &editor.take_requests()[..] else { panic!("{format:?}") };
            text.clone()
        };
        assert!(shown.len() > 50 && shown.lines().eq(exported.lines()), "{shown} {exported}");
    }
    assert_eq!(editor.tab_row(), "[a.maze]");
}

#[test]
fn the_preview_of_a_picture_follows_its_look() {
    let mut editor = TestEnv::new().editing(PLAYABLE);
    editor.keys("Ctrl+E");
    for (look, is_white) in [(Look::Print, true), (Look::Screen, false)] {
        editor.choose_export(|choices| choices.style.look = look);
        let Sample::Picture(shown) = &editor.preview().0 else { panic!("it shows text") };
        assert_eq!(shown.picture.pixels[0] == [255; 4], is_white);
    }
}

#[test]
fn the_dialog_warns_of_a_link_that_plays_a_maze_with_errors() {
    let mut editor = TestEnv::new().editing(&PLAYABLE.replace('P', "_"));
    editor.preferences.site = Some("https://mazes.example/".into());
    editor.keys("Ctrl+Shift+Y");
    assert!(editor.preview().1.concat().contains("cannot be played"));
    editor.choose_export(|choices| choices.format = ExportFormat::Link { plays: false });
    assert_eq!(editor.preview().1.concat(), "");
}
